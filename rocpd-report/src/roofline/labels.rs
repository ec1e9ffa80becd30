//! Finds places for a plot's labels where they cover neither points nor each other.

pub(super) type Pixel = (i32, i32);

/// No character of the labels' font is wider, or taller.
pub(super) const CHARACTER: Pixel = (8, 16);

#[derive(Debug, Clone, Copy)]
pub(super) struct Rect {
    pub from: Pixel,
    pub to: Pixel,
}

impl Rect {
    pub fn around((x, y): Pixel, (width, height): Pixel) -> Self {
        Self { from: (x - width / 2, y - height / 2), to: (x + width / 2, y + height / 2) }
    }

    pub fn centre(self) -> Pixel {
        (self.from.0.midpoint(self.to.0), self.from.1.midpoint(self.to.1))
    }

    fn overlaps(self, other: Self) -> bool {
        self.from.0 <= other.to.0
            && other.from.0 <= self.to.0
            && self.from.1 <= other.to.1
            && other.from.1 <= self.to.1
    }

    fn contains(self, other: Self) -> bool {
        self.from.0 < other.from.0
            && self.from.1 < other.from.1
            && other.to.0 < self.to.0
            && other.to.1 < self.to.1
    }
}

pub(super) struct Space {
    pub frame: Rect,
    pub taken: Vec<Rect>,
}

impl Space {
    /// Takes room for `text` at the first of the `centres` that has any.
    pub fn claim(&mut self, text: &str, centres: impl IntoIterator<Item = Pixel>) -> Option<Rect> {
        let size = (CHARACTER.0 * text.chars().count() as i32 + 4, CHARACTER.1);
        let is_free = |place: &Rect| {
            self.frame.contains(*place) && !self.taken.iter().any(|other| other.overlaps(*place))
        };
        let place = centres.into_iter().map(|centre| Rect::around(centre, size)).find(is_free)?;
        Some(*self.taken.push_mut(place))
    }
}

/// Places around a point: the nearest first, and of those the ones away from its roof.
pub(super) fn around((x, y): Pixel) -> impl Iterator<Item = Pixel> {
    let directions = [(0, 1), (1, 0), (1, 1), (-1, 1), (-1, 0), (0, -1), (1, -1), (-1, -1)];
    (1..=5).flat_map(move |ring| {
        directions.map(|(right, down)| (x + right * ring * 19, y + down * ring * 17))
    })
}

/// Rows for labels that want to be at the ascending `wanted` ones, pushed apart downwards.
pub(super) fn spread(wanted: impl Iterator<Item = i32>) -> impl Iterator<Item = i32> {
    wanted.scan(i32::MIN / 2, |last, row| {
        *last = row.max(*last + CHARACTER.1 + 1);
        Some(*last)
    })
}
