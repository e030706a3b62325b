//! Results as text for people, which may change in any release.

pub mod covers;
pub mod estimate;
pub mod findings;
pub mod kept;
mod layout;
pub mod selection;
pub mod stats;
pub mod text;

pub use layout::Terminal;
