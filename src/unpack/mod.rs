//! Paths and bytes to a stream of members. Nothing is written to disk, and no link is followed.

mod archive;
mod codec;
mod folder;
mod formats;
mod head_start;
mod input;
mod member;
mod meter;
mod packing;
mod part;
mod path_filter;
mod peek;

pub use head_start::HeadStart;
pub use input::{Input, visit, visit_member};
pub use member::{Member, Visitor};
pub use meter::Metered;
pub use part::{check_parts_exist, outer_of};
pub use path_filter::PathFilter;
pub use peek::peek;
