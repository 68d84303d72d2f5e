//! The binary, run on every kind of input: labelled cases, formats, layouts, packings and damage.

mod cases;
mod containment;
mod damage;
mod facts;
mod journals;
mod layouts;
mod leads;
mod limits;
mod logs;
mod noise;
mod packings;
mod pastes;
mod show;
mod state;
mod support;
mod timeline;
mod times;
