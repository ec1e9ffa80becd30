//! Draws one run or two as a log-log SVG.

use std::ops::Range;

use itertools::Itertools;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::labels::{self, CHARACTER, Pixel, Rect, Space};
use super::render::ABOVE_ROOF;
use super::{Comparison, Kernel, Level, Roof, Run};
use crate::document::text::{figure, printable};
use crate::{Error, Result};

const WIDTH: u32 = 1180;
const CHART_HEIGHT: u32 = 640;
/// The room beside the chart for the labels of the compute roofs.
const RIGHT_MARGIN: u32 = 330;
const LINE: i32 = 20;
const MARK: i32 = 5;
/// The kernels with the most time get a number and a line in the legend.
const NUMBERED_KERNELS: usize = 20;
const MAX_COPY_KERNELS: usize = 5;
/// What the legend calls one run, or two.
const ROLES: [[&str; 2]; 2] = [["", ""], ["before: ", "after: "]];
const MAX_NAME_LENGTH: usize = 130;
/// Okabe and Ito's colours, which most colour-blind people can tell apart.
const LEVEL_COLOURS: [RGBColor; 4] =
    [RGBColor(213, 94, 0), RGBColor(0, 114, 178), RGBColor(0, 158, 115), RGBColor(170, 68, 153)];
const INK: RGBColor = RGBColor(40, 40, 40);

type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;
type Point = (f64, f64);

impl Run {
    /// The roofs and the kernels, as SVG.
    pub fn plot(&self) -> Result<String> {
        plot(&[self])
    }

    fn roofs(&self) -> impl Iterator<Item = (Roof, f64)> {
        let is_drawn = |roof: &Roof| !matches!(roof, Roof::Compute(precision) if !self.precisions.contains(precision));
        self.ceilings
            .iter()
            .map(|(roof, peak)| (*roof, *peak))
            .filter(move |(roof, peak)| is_drawn(roof) && can_plot(*peak))
    }

    /// The highest of the compute roofs, and of the memory roofs.
    fn peaks(&self) -> [Option<f64>; 2] {
        [true, false].map(|wanted| {
            self.roofs()
                .filter(|(roof, _)| matches!(roof, Roof::Compute(_)) == wanted)
                .map(|pair| pair.1)
                .reduce(f64::max)
        })
    }

    fn points(&self) -> impl Iterator<Item = (&Kernel, Level, Point)> {
        self.kernels
            .iter()
            .cartesian_product(&self.levels)
            .filter_map(|(kernel, level)| Some((kernel, *level, point(kernel, *level)?)))
    }
}

impl Comparison<'_> {
    /// Both runs as SVG, with an arrow from each point before to its place after.
    pub fn plot(&self) -> Result<String> {
        plot(&[self.before, self.after])
    }
}

/// Far beyond any real figure, and short of overflowing an axis.
fn can_plot(value: f64) -> bool {
    (1e-30..1e30).contains(&value)
}

fn point(kernel: &Kernel, level: Level) -> Option<Point> {
    kernel.intensity.get(level).zip(kernel.gflops).filter(|(x, y)| can_plot(*x) && can_plot(*y))
}

/// Whole decades around the values, with some room.
fn decades(values: impl Iterator<Item = f64>, otherwise: Point) -> Range<f64> {
    let (low, high) = values.minmax().into_option().unwrap_or(otherwise);
    10_f64.powf((low / 1.5).log10().floor())..10_f64.powf((high * 1.5).log10().ceil())
}

fn shortened(text: &str) -> String {
    let text = printable(text);
    // Other scripts can be twice as wide.
    let room = if text.is_ascii() { MAX_NAME_LENGTH } else { MAX_NAME_LENGTH / 2 };
    text.char_indices()
        .nth(room)
        .map_or_else(|| text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

fn tick(value: &f64) -> String {
    let exponent = value.log10().round() as i32;
    if (-4..=6).contains(&exponent) {
        format!("{value:.*}", (-exponent).max(0) as usize)
    } else {
        format!("1e{exponent}")
    }
}

fn title(runs: &[&Run]) -> String {
    let gpus = runs.iter().filter_map(|run| run.gpu_name()).dedup().join(" → ");
    if gpus.is_empty() { "Roofline".to_owned() } else { shortened(&format!("Roofline of {gpus}")) }
}

/// What the points alone do not say.
fn remarks(runs: &[&Run]) -> Vec<String> {
    let mut remarks = Vec::new();
    for (run, role) in runs.iter().zip(ROLES[runs.len() - 1]) {
        for kernel in
            run.kernels.iter().filter(|kernel| kernel.only_moves_bytes()).take(MAX_COPY_KERNELS)
        {
            if let Some(rate) = kernel.gb_per_s.get(Level::Hbm) {
                let share = kernel
                    .percent_of_hbm_roof
                    .map(|share| format!(", {share:.0}% of the roof"))
                    .unwrap_or_default();
                remarks.push(format!(
                    "{role}no FLOPs, {} GB/s at HBM{share}: {}",
                    figure(rate),
                    kernel.name
                ));
            }
        }
    }
    if runs.iter().flat_map(|run| &run.kernels).any(Kernel::is_above_roof) {
        remarks.push(format!("(!) {ABOVE_ROOF}"));
    }
    remarks
}

fn plot(runs: &[&Run]) -> Result<String> {
    let plotted = runs.iter().flat_map(|run| run.points().map(|(kernel, ..)| kernel.name.as_str()));
    let (names, mut svg): (Vec<&str>, _) = (plotted.unique().collect(), String::new());
    let lines = names.len().min(NUMBERED_KERNELS + 1) + 2 * runs.len() + 2 + remarks(runs).len();
    let height = CHART_HEIGHT + LINE as u32 * lines as u32;
    let draw = |root: DrawingArea<SVGBackend<'_>, Shift>| -> Drawn {
        root.fill(&WHITE)?;
        let mut canvas = Canvas::with_axes(&root, runs)?;
        canvas.roofs()?;
        canvas.points()?;
        canvas.label_memory_roofs()?;
        canvas.label_compute_roofs()?;
        canvas.number(&names)?;
        canvas.legend(&names)?;
        root.present()
    };
    let drawn = draw(SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area());
    drawn.map_err(|cause| Error::Request(format!("the plot could not be drawn: {cause}")))?;
    Ok(svg)
}

struct Canvas<'a, 'b> {
    root: &'a DrawingArea<SVGBackend<'b>, Shift>,
    runs: &'a [&'a Run],
    x: Range<f64>,
    y: Range<f64>,
    space: Space,
}

impl<'a, 'b> Canvas<'a, 'b> {
    fn with_axes(root: &'a DrawingArea<SVGBackend<'b>, Shift>, runs: &'a [&'a Run]) -> Drawn<Self> {
        let points = || runs.iter().flat_map(|run| run.points().map(|(.., point)| point));
        let roofs = |run: &&'a Run| {
            run.roofs().partition::<Vec<_>, _>(|(roof, _)| matches!(roof, Roof::Compute(_)))
        };
        let ridges = runs.iter().map(roofs).flat_map(|(peaks, rates)| {
            peaks.into_iter().cartesian_product(rates).map(|(peak, rate)| peak.1 / rate.1)
        });
        // Each slope needs some length before its ridge, to carry its label.
        let x = decades(
            points().map(|point| point.0).chain(ridges.flat_map(|ridge| [ridge / 20.0, ridge])),
            (0.1, 100.0),
        );
        let heights = runs.iter().flat_map(|run| run.roofs()).map(|(roof, peak)| {
            if matches!(roof, Roof::Memory(_)) { peak * x.start * 3.0 } else { peak }
        });
        let y = decades(points().map(|point| point.1).chain(heights), (10.0, 1e4));
        let mut chart = ChartBuilder::on(&root.split_vertically(CHART_HEIGHT).0)
            .caption(title(runs), ("sans-serif", 22))
            .margin(20)
            .margin_right(RIGHT_MARGIN)
            .x_label_area_size(50)
            .y_label_area_size(90)
            .build_cartesian_2d(x.clone().log_scale(), y.clone().log_scale())?;
        let count =
            |range: &Range<f64>| ((range.end / range.start).log10().round() as usize + 1).min(11);
        (chart.configure_mesh().x_labels(count(&x)).y_labels(count(&y)))
            .x_label_formatter(&tick)
            .y_label_formatter(&tick)
            .light_line_style(TRANSPARENT)
            .bold_line_style(BLACK.mix(0.12))
            .label_style(("sans-serif", 16))
            .x_desc("Arithmetic intensity (FLOP/byte)")
            .y_desc("Performance (GFLOP/s)")
            .draw()?;
        let frame = Rect {
            from: chart.backend_coord(&(x.start, y.end)),
            to: chart.backend_coord(&(x.end, y.start)),
        };
        Ok(Self { root, runs, x, y, space: Space { frame, taken: Vec::new() } })
    }

    fn pixel(&self, (x, y): Point) -> Pixel {
        let share = |value: f64, range: &Range<f64>| {
            (value / range.start).ln() / (range.end / range.start).ln()
        };
        let Rect { from, to } = self.space.frame;
        let along = |start: i32, end: i32, share: f64| {
            start + (f64::from(end - start) * share).round() as i32
        };
        (along(from.0, to.0, share(x, &self.x)), along(to.1, from.1, share(y, &self.y)))
    }

    /// Of two runs, the first is drawn paler and dashed, with circles.
    fn is_before(&self, run: usize) -> bool {
        run + 1 < self.runs.len()
    }

    fn colour(&self, roof: Roof, run: usize) -> RGBColor {
        let RGBColor(red, green, blue) =
            if let Roof::Memory(level) = roof { LEVEL_COLOURS[level as usize] } else { INK };
        let tint = |value: u8| if self.is_before(run) { value.midpoint(255) } else { value };
        RGBColor(tint(red), tint(green), tint(blue))
    }

    fn text(&self, text: &str, at: Pixel, anchor: HPos, colour: RGBColor) -> Drawn {
        self.root.draw_text(
            text,
            &("monospace", 16).into_font().color(&colour).pos(Pos::new(anchor, VPos::Center)),
            at,
        )
    }

    fn line(&self, ends: [Pixel; 2], colour: RGBColor, run: usize) -> Drawn {
        match self.is_before(run) {
            true => self.root.draw(&plotters::element::DashedPathElement::new(
                ends,
                8,
                5,
                colour.stroke_width(2),
            )),
            false => self.root.draw(&PathElement::new(ends, colour.stroke_width(2))),
        }
    }

    fn mark(&self, at: Pixel, colour: RGBColor, run: usize) -> Drawn {
        match run {
            0 => self.root.draw(&Circle::new(at, MARK, colour.filled())),
            _ => self.root.draw(&TriangleMarker::new(at, MARK + 2, colour.filled())),
        }
    }

    /// The part of a roof that is in view.
    fn ends(&self, run: &Run, roof: Roof, peak: f64) -> [Pixel; 2] {
        let [compute, memory] = run.peaks();
        let ends = match roof {
            Roof::Compute(_) => [memory.map_or(self.x.start, |rate| peak / rate), self.x.end]
                .map(|x| (x.max(self.x.start), peak)),
            Roof::Memory(_) => [self.y.start, compute.unwrap_or(self.y.end)]
                .map(|y| (y / peak).clamp(self.x.start, self.x.end))
                .map(|x| (x, x * peak)),
        };
        ends.map(|point| self.pixel(point))
    }

    fn roofs(&self) -> Drawn {
        for (number, run) in self.runs.iter().enumerate() {
            run.roofs().try_for_each(|(roof, peak)| {
                self.line(self.ends(run, roof, peak), self.colour(roof, number), number)
            })?;
        }
        Ok(())
    }

    fn points(&mut self) -> Drawn {
        if let [before, after] = self.runs {
            for (change, level) in
                Comparison::new(before, after).changes.iter().cartesian_product(&after.levels)
            {
                if let Some((from, to)) =
                    point(change.before, *level).zip(point(change.after, *level))
                {
                    self.arrow(
                        self.pixel(from),
                        self.pixel(to),
                        self.colour(Roof::Memory(*level), 1),
                    )?;
                }
            }
        }
        for (number, run) in self.runs.iter().enumerate() {
            for (_, level, point) in run.points() {
                self.mark(self.pixel(point), self.colour(Roof::Memory(level), number), number)?;
                self.space
                    .taken
                    .push(Rect::around(self.pixel(point), (2 * MARK + 4, 2 * MARK + 4)));
            }
        }
        Ok(())
    }

    fn arrow(&self, from: Pixel, to: Pixel, colour: RGBColor) -> Drawn {
        let (dx, dy) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
        let length = dx.hypot(dy);
        let behind = |back: f64, aside: f64| {
            (
                to.0 - ((dx * back + dy * aside) / length).round() as i32,
                to.1 - ((dy * back - dx * aside) / length).round() as i32,
            )
        };
        // Between marks that touch there is no room for one.
        if length < 14.0 {
            return Ok(());
        }
        self.root.draw(&PathElement::new([from, behind(8.0, 0.0)], colour))?;
        self.root.draw(&PathElement::new(
            [behind(15.0, 4.0), behind(8.0, 0.0), behind(15.0, -4.0)],
            colour,
        ))
    }

    /// Each roof once, with its last run, its line there, and its value in each run.
    fn labelled_roofs(&self, is_memory: bool) -> Vec<(Roof, [Pixel; 2], String)> {
        let label = |roof: Roof| {
            let peaks = self
                .runs
                .iter()
                .map(|run| run.roofs().find(|(own, _)| *own == roof).map(|(_, peak)| (run, peak)))
                .collect_vec();
            let (run, peak) = peaks.iter().flatten().last()?;
            let values = peaks
                .iter()
                .map(|roof| roof.map_or("none".to_owned(), |(_, peak)| figure(peak)))
                .dedup()
                .join(" → ");
            Some((
                roof,
                self.ends(run, roof, *peak),
                format!("{roof} {values} {}", if is_memory { "GB/s" } else { "GFLOP/s" }),
            ))
        };
        Roof::all()
            .filter(|roof| matches!(roof, Roof::Memory(_)) == is_memory)
            .filter_map(label)
            .collect()
    }

    fn label_memory_roofs(&mut self) -> Drawn {
        for (roof, [from, to], text) in self.labelled_roofs(true) {
            let along = |step: i32| {
                (from.0 + (to.0 - from.0) * step / 40, from.1 + (to.1 - from.1) * step / 40)
            };
            let centres = (4..36).map(along).chain((0..=40).map(along).flat_map(labels::around));
            if let Some(place) = self.space.claim(&text, centres) {
                let colour = self.colour(roof, self.runs.len());
                self.root.draw(&Rectangle::new([place.from, place.to], WHITE.filled()))?;
                self.root.draw(&Rectangle::new([place.from, place.to], colour))?;
                self.text(&text, place.centre(), HPos::Center, colour)?;
            }
        }
        Ok(())
    }

    fn label_compute_roofs(&self) -> Drawn {
        let roofs = self
            .labelled_roofs(false)
            .into_iter()
            .sorted_by_key(|(_, [_, end], _)| end.1)
            .collect_vec();
        for ((_, [_, end], text), row) in
            roofs.iter().zip(labels::spread(roofs.iter().map(|(_, [_, end], _)| end.1)))
        {
            self.root.draw(&PathElement::new([*end, (end.0 + 12, row)], INK.mix(0.5)))?;
            self.text(text, (end.0 + 15, row), HPos::Left, INK)?;
        }
        Ok(())
    }

    /// Puts each kernel's number beside its first point in each run.
    fn number(&mut self, names: &[&str]) -> Drawn {
        for ((number, name), run) in (1..=NUMBERED_KERNELS).zip(names).cartesian_product(self.runs)
        {
            let Some((.., point)) = run.points().find(|(kernel, ..)| kernel.name == *name) else {
                continue;
            };
            let (at, text) = (self.pixel(point), number.to_string());
            let Some(centre) = self.space.claim(&text, labels::around(at)).map(Rect::centre) else {
                continue;
            };
            let near = (
                centre.0 + (at.0 - centre.0).clamp(-7, 7),
                centre.1 + (at.1 - centre.1).clamp(-7, 7),
            );
            self.root.draw(&PathElement::new([at, near], INK.mix(0.4)))?;
            self.text(&text, centre, HPos::Center, INK)?;
        }
        Ok(())
    }

    fn legend(&self, names: &[&str]) -> Drawn {
        let at = |line: usize| (44, CHART_HEIGHT as i32 + LINE * line as i32);
        let mut lines = Vec::new();
        for (number, run) in self.runs.iter().enumerate() {
            let role = ROLES[self.runs.len() - 1][number];
            self.mark(
                (30, at(lines.len()).1),
                self.colour(Roof::Compute(super::Precision::Fp32), number),
                number,
            )?;
            lines.extend([format!("{role}{}", run.name), format!("formulas: {}", run.formulas)]);
        }
        for (place, level) in (0..).zip(&self.runs[0].levels) {
            let (roof, (x, y)) = (Roof::Memory(*level), at(lines.len()));
            let colour = self.colour(roof, self.runs.len());
            self.text(&format!("■ {roof}"), (x + place * 8 * CHARACTER.0, y), HPos::Left, colour)?;
        }
        lines.push(String::new());
        for (number, name) in (1..=NUMBERED_KERNELS).zip(names) {
            let mut own =
                self.runs.iter().flat_map(|run| &run.kernels).filter(|kernel| kernel.name == *name);
            let flag = if own.any(Kernel::is_above_roof) { " (!)" } else { "" };
            lines.push(format!("{number}{flag}: {name}"));
        }
        lines.extend(
            names.get(NUMBERED_KERNELS).map(|_| {
                format!("and {} kernels without a number", names.len() - NUMBERED_KERNELS)
            }),
        );
        lines.extend(names.is_empty().then(|| "No kernel has a point.".to_owned()));
        lines.extend(remarks(self.runs));
        let mut written = lines.iter().enumerate().filter(|(_, text)| !text.is_empty());
        written.try_for_each(|(line, text)| self.text(&shortened(text), at(line), HPos::Left, INK))
    }
}
