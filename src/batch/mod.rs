//! Many cases.
