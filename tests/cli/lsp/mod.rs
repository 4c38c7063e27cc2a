//! The language server, over the protocol.

mod client;
mod features;
mod protocol;
