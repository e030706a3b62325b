//! Each processor's operations, held to a model.

mod model;
mod operations;

pub(in crate::search) use self::model::Model;
