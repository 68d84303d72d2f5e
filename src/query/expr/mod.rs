//! Conditions and values in CEL.
//!
//! The `cel` crate parses them. They are checked and run here, because it has no type checker and no cost limit,
//! and would need every row copied into a map.

mod bound;
mod call;
mod check;
mod condition;
mod eval;
mod functions;
mod network;
mod scope;
mod tree;
mod types;
mod version;

pub use bound::Bounds;
pub use call::duration;
pub use condition::Condition;
pub use eval::{Env, Exhausted};
pub use scope::Scope;
pub use tree::Expr;
pub use types::Type;
