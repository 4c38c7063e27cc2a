//! A `which`, whose steps are its options.

use std::sync::Arc;

use super::{Citation, Occasion};
use crate::model::Which;

pub struct WhichCase {
    pub occasion: Occasion,
    pub which: Arc<Which>,
    /// The line of each option.
    pub options: Vec<Citation>,
}
