//! The language server, over the protocol.

mod background;
mod client;
mod features;
mod protocol;
