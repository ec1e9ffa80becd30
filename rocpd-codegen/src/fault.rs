//! Mistakes in the SQL, collected so that one run shows them all.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::template::{Place, with_placeholders};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Fault {
    place: Place,
    message: String,
    other: Option<Place>,
    help: Option<String>,
    is_warning: bool,
}

impl Fault {
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(with_placeholders(&help.into()));
        self
    }

    /// Shows the other side of a conflict too.
    pub fn other(&mut self, place: &Place) -> &mut Self {
        self.other = Some(place.clone());
        self
    }

    pub fn suggest<'a>(&mut self, wrong: &str, known: impl IntoIterator<Item = &'a str>) {
        if let Some(name) = nearest(wrong, known) {
            self.help(format!("did you mean `{name}`?"));
        }
    }

    fn render(&self) -> String {
        let snippet = |place: &'_ Place, kind: AnnotationKind, label: Option<&'static str>| {
            Snippet::source(place.script.text().to_owned())
                .path(place.script.path().to_owned())
                .annotation(kind.span(place.range.clone()).label(label))
        };
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let mut group = Group::with_title(level.primary_title(&self.message)).element(snippet(
            &self.place,
            AnnotationKind::Primary,
            None,
        ));
        if let Some(other) = &self.other {
            group = group.element(snippet(other, AnnotationKind::Context, Some("the other one")));
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        Renderer::plain().render(&[group])
    }
}

/// The known name that is most like `wrong`, if any is like it.
pub fn nearest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let scored = known.into_iter().map(|name| (strsim::jaro_winkler(wrong, name), name));
    scored.filter(|(score, _)| *score > 0.7).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// Everything that is wrong with some templates. It displays each fault with its source line.
#[derive(Default)]
pub struct Faults(Vec<Fault>);

impl Faults {
    pub(crate) fn add(&mut self, place: &Place, message: impl Into<String>) -> &mut Fault {
        let (place, message) = (place.clone(), with_placeholders(&message.into()));
        self.0.push_mut(Fault { place, message, other: None, help: None, is_warning: false })
    }

    /// Something to know, which does not stop the generator.
    pub(crate) fn warn(&mut self, place: &Place, message: impl Into<String>) -> &mut Fault {
        let fault = self.add(place, message);
        fault.is_warning = true;
        fault
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|fault| fault.is_warning)
    }

    /// The warnings, each with its source line, unless there is a fault.
    pub(crate) fn finish(mut self) -> Result<Vec<String>, Self> {
        let key = |fault: &Fault| {
            (fault.place.script.path().to_owned(), fault.place.range.start, fault.message.clone())
        };
        self.0.sort_by_cached_key(key);
        // A script that several versions take over is checked once for each of them.
        self.0.dedup_by(|a, b| key(a) == key(b));
        if self.is_empty() { Ok(self.0.iter().map(Fault::render).collect()) } else { Err(self) }
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for fault in &self.0 {
            writeln!(f, "{}\n", fault.render())?;
        }
        let count = self.0.iter().filter(|fault| !fault.is_warning).count();
        write!(f, "{count} fault{} in the SQL", if count == 1 { "" } else { "s" })
    }
}

impl fmt::Debug for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Faults {}
