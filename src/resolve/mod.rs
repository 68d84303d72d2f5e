//! What a bundle is and whose: layouts, node identity, zone and year.
//!
//! All of it is settled after scanning, because in a tar the answers can come after the logs.

pub mod case;
pub mod clock;
mod copies;
mod coverage;
pub mod identity;
pub mod layouts;
pub mod members;
pub mod merge;
pub mod scanned;
mod timing;
