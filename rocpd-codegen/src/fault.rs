//! Mistakes in the SQL, collected so that one run shows them all.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::template::Place;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Fault {
    place: Place,
    message: String,
    other: Option<Place>,
    help: Option<String>,
}

impl Fault {
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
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
        let mut group = Group::with_title(Level::ERROR.primary_title(&self.message))
            .element(snippet(&self.place, AnnotationKind::Primary, None));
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
        let fault =
            Fault { place: place.clone(), message: message.into(), other: None, help: None };
        self.0.push_mut(fault)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn or<T>(mut self, value: T) -> Result<T, Self> {
        let key = |fault: &Fault| {
            (fault.place.script.path().to_owned(), fault.place.range.start, fault.message.clone())
        };
        self.0.sort_by_cached_key(key);
        // A script that several versions take over is checked once for each of them.
        self.0.dedup_by(|a, b| key(a) == key(b));
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for fault in &self.0 {
            writeln!(f, "{}\n", fault.render())?;
        }
        write!(f, "{} fault{} in the SQL", self.0.len(), if self.0.len() == 1 { "" } else { "s" })
    }
}

impl fmt::Debug for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Faults {}
