//! Files that are dropped on the page or chosen: an export to reopen, or a shape.

use super::{App, Effect};
use crate::error::{Error, Result};
use crate::export;
use crate::recipe::{Kind, Request};
use crate::shape::{self, Stencil};
use crate::text;

impl App {
    pub(super) fn take_file(&mut self, name: String, size: u64, bytes: Vec<u8>, may_reopen: bool) {
        if let Err(error) = self.read_file(&name, size, bytes, may_reopen) {
            self.take_stencil(Err(error.in_file(&name)));
        }
    }

    fn read_file(&mut self, name: &str, size: u64, bytes: Vec<u8>, may_reopen: bool) -> Result<()> {
        if may_reopen && let Some(link) = export::link_in(&bytes)? {
            self.open(&link, true);
            return Ok(());
        }
        shape::check_file_size(size)?;
        let is_document = [".json", ".svg"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
        if shape::is_picture(&bytes)? || is_document && bytes.windows(4).any(|word| word == b"<svg") {
            self.effects.push(Effect::Decode { name: name.into(), bytes });
        } else if is_document {
            return Err(export::no_recipe());
        } else {
            // The browser may know a kind of picture that we do not.
            match text::decode(&bytes) {
                Ok(text) => self.take_stencil(Ok(shape::from_text(&text)?)),
                Err(_) if bytes.get(4..8) == Some(b"ftyp") => {
                    self.effects.push(Effect::Decode { name: name.into(), bytes })
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub(super) fn take_stencil(&mut self, stencil: Result<Stencil>) {
        match stencil {
            Ok(stencil) if matches!(self.recipe.kind(), Kind::Maze | Kind::Book) => {
                self.pointers.brush = None;
                self.edit(&[("mask", &stencil.encode())]);
            }
            Ok(stencil) => {
                self.problem = None;
                self.open_settings(Request { mask: Some(stencil.into()), ..Request::default() }, true);
            }
            Err(error) => self.problem = Some(Error::of("mask", error.to_string())),
        }
    }
}
