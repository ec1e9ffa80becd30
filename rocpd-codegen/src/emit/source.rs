//! Lays out generated Rust for people to read.

use proc_macro2::{Literal as Token, TokenStream};
use quote::quote;

use crate::catalog::Literal;

const DOC_WIDTH: usize = 92;

/// A file of items, with a blank line between any two.
#[derive(Default)]
pub(crate) struct Source(Vec<String>);

impl Source {
    /// A file that says where it came from, and what it holds.
    pub fn new(origin: &str, doc: &str) -> Self {
        Self(vec![format!(
            "// Generated from {origin} by `cargo xtask gen-schema`. Do not edit.\n\n//! {doc}\n"
        )])
    }

    pub fn add(&mut self, tokens: TokenStream) {
        let file: syn::File = syn::parse2(tokens).expect("the generator emits valid Rust");
        let is_import = |item: &syn::Item| matches!(item, syn::Item::Use(_) | syn::Item::Mod(_));
        for items in file.items.chunk_by(|a, b| is_import(a) && is_import(b)) {
            let mut part: syn::File = syn::parse_quote!();
            part.items = items.to_vec();
            self.0.push(prettyplease::unparse(&part));
        }
    }

    /// Adds macro calls that are laid out already, since prettyplease leaves their bodies alone.
    pub fn add_macro(&mut self, lines: &[String]) {
        let text = lines.join("\n") + "\n";
        syn::parse_file(&text).expect("the generator emits valid Rust");
        self.0.push(text);
    }

    /// Adds the items of `other`, each after `prefix`.
    pub fn append(&mut self, other: Self, prefix: &str) {
        self.0.extend(other.0.into_iter().map(|item| format!("{prefix}{item}")));
    }

    pub fn finish(self) -> String {
        self.0.join("\n")
    }
}

/// A comment on one line, with no character that could hide or reorder code.
fn one_line(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_unsafe, " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The lines of a comment in another language than Rust. Only a long word passes `width`.
pub(crate) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in one_line(text).split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// A comment as plain Markdown on one line: nothing in it can become a link, a tag or a doctest.
pub(crate) fn plain_markdown(text: &str) -> String {
    let text = one_line(text);
    let parts: Vec<&str> = text.split('`').collect();
    let has_code_spans = parts.len() % 2 == 1 && !text.contains("``");
    let mut plain = String::new();
    for (position, part) in parts.iter().enumerate() {
        if position > 0 {
            plain.push_str(if has_code_spans { "`" } else { "\\`" });
        }
        if has_code_spans && position % 2 == 1 {
            plain.push_str(part);
            continue;
        }
        for c in part.chars() {
            if "\\<>[]#~*&".contains(c) {
                plain.push('\\');
            }
            plain.push(c);
        }
    }
    plain.replace("://", "\\://")
}

/// The lines of a doc comment, each with its leading space.
pub(crate) fn doc_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in plain_markdown(text).split(' ').filter(|word| !word.is_empty()) {
        // A word that could begin a list or a code block never begins a line.
        let may_begin_line = word.starts_with(char::is_alphabetic);
        match lines.last_mut() {
            Some(line) if !may_begin_line || line.len() + word.len() < DOC_WIDTH => {
                *line += &format!(" {word}")
            }
            _ => lines.push(format!(" {word}")),
        }
    }
    lines
}

/// Doc attributes for `text`, or for `otherwise` where the SQL has no comment.
pub(crate) fn doc_or(text: &str, otherwise: &str) -> TokenStream {
    let lines = doc_lines(if text.trim().is_empty() { otherwise } else { text });
    quote!(#(#[doc = #lines])*)
}

pub(crate) fn doc(text: &str) -> TokenStream {
    doc_or(text, "")
}

/// A raw string literal, which keeps the lines and quotes of SQL readable.
pub(crate) fn raw_string(text: &str) -> TokenStream {
    if text.contains(|c: char| c != '\n' && (c.is_control() || !c.is_ascii())) {
        return quote!(#text);
    }
    let fence = (1..).map(|n| "#".repeat(n)).find(|fence| !text.contains(&format!("\"{fence}")));
    let fence = fence.unwrap_or_default();
    format!("r{fence}\"{text}\"{fence}").parse().unwrap_or_else(|_| quote!(#text))
}

/// A constant, as the runtime's `Value`.
pub(crate) fn value(literal: &Literal) -> TokenStream {
    match literal {
        Literal::Integer(number) => {
            let number = Token::i64_unsuffixed(*number);
            quote!(Value::Integer(#number))
        }
        Literal::Real(number) => {
            let number = Token::f64_unsuffixed(*number);
            quote!(Value::Real(#number))
        }
        Literal::Text(text) => quote!(Value::Text(#text)),
    }
}

/// What makes an item of the model crate serializable.
pub(crate) fn serde_derives() -> TokenStream {
    quote!(#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))])
}

/// An enum for a CHECK list.
pub(crate) fn choice_enum(
    name: &syn::Ident,
    attributes: TokenStream,
    values: &[Literal],
) -> TokenStream {
    let variants: Vec<_> =
        values.iter().map(|literal| crate::names::ident(&literal.variant())).collect();
    let docs = values.iter().map(|literal| doc(&format!("Stored as {literal}.")));
    let values = values.iter().map(value);
    quote! {
        #attributes
        pub enum #name { #(#docs #variants,)* }

        impl Choice for #name {
            const VALUES: &'static [(Self, Value<'static>)] = &[#((Self::#variants, #values)),*];
        }
    }
}
