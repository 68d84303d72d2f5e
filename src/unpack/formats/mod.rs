//! The formats that hold several members.

mod mail;
mod sparse;
mod tar;
mod zip;
mod zip_descriptor;
