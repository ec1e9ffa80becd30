//! Embeds a dependency's shared library in a program, since `cargo install` installs none.
//!
//! A dependency with `crate-type = ["cdylib", "rlib"]` is built as both before the program is.
//! Cargo tells the compiler where the `rlib` is, and the shared library lies beside it.
//!
//! ```
//! // Empty, since this example has no such dependency.
//! let library: &[u8] = rocpd_embed::shared_library!(rocpd_tool);
//! assert!(library.is_empty());
//! ```

use std::env::consts::DLL_EXTENSION;

use proc_macro::TokenStream;
use quote::quote;

/// The bytes of the named dependency's shared library. They are empty where nothing is being
/// linked, as under `cargo check`.
#[proc_macro]
pub fn shared_library(name: TokenStream) -> TokenStream {
    let prefix = format!("{name}=");
    let library = std::env::args_os().find_map(|argument| {
        let stem = argument.to_str()?.strip_prefix(&prefix)?.strip_suffix(".rlib")?;
        Some(std::path::absolute(format!("{stem}.{DLL_EXTENSION}")).ok()?.to_str()?.to_owned())
    });
    library.map_or_else(|| quote!(&[]), |path| quote!(::core::include_bytes!(#path))).into()
}
