//! The charts of a page, as SVG. The page's style sheet gives them their colours in the dark.

use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor;

use crate::document::names::shortened_apart;
use crate::printable;

const WIDTH: u32 = 560;
const FONT: (&str, u32) = ("sans-serif", 17);
/// Of more bars, the longest of each stretch stands for the rest.
const MAX_BARS: usize = 128;
const MAX_LABELS: usize = 20;
const MAX_LABEL_LENGTH: usize = 26;
/// The style sheet knows these two by their values.
const INK: RGBColor = RGBColor(0x28, 0x28, 0x28);
const RULE: RGBColor = RGBColor(0xdd, 0xdd, 0xdd);

type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// Okabe and Ito's colours, which most colour-blind people can tell apart.
#[derive(Clone, Copy)]
pub(crate) enum Colour {
    Blue = 0x2b8cd0,
    Orange = 0xe69f00,
    Green = 0x009e73,
    Grey = 0xa0a6ad,
    Red = 0xd55e00,
    Purple = 0xcc79a7,
}

impl Colour {
    pub const ALL: [Self; 6] =
        [Self::Blue, Self::Orange, Self::Green, Self::Red, Self::Purple, Self::Grey];

    fn rgb(self) -> RGBColor {
        let [_, red, green, blue] = (self as u32).to_be_bytes();
        RGBColor(red, green, blue)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Percent,
    Nanoseconds,
    Bytes,
}

impl Unit {
    /// The multiple that suits values up to `most`, so that an axis has round numbers.
    fn scale(self, most: f64) -> (f64, &'static str) {
        let scales: &[(f64, &str)] = match self {
            Self::Percent => &[(1.0, "%")],
            Self::Nanoseconds => &[(1.0, " ns"), (1e3, " µs"), (1e6, " ms"), (1e9, " s")],
            Self::Bytes => {
                &[(1.0, " B"), (1024.0, " KiB"), (1_048_576.0, " MiB"), (1_073_741_824.0, " GiB")]
            }
        };
        *scales.iter().rfind(|(scale, _)| most >= *scale).unwrap_or(&scales[0])
    }
}

pub(crate) enum Chart {
    Drawn {
        caption: String,
        legend: Vec<(String, Colour)>,
        svg: String,
    },
    /// A plot that is dark on white, and too wide to shrink.
    Roofline(String),
    /// The page's script draws it from `data`.
    Timeline {
        caption: &'static str,
        data: serde_json::Value,
        is_reduced: bool,
        has_several_clocks: bool,
    },
}

fn tick(unit: &str) -> impl Fn(&f64) -> String {
    move |value| format!("{}{unit}", (value * 1e4).round() / 1e4)
}

impl Chart {
    /// A horizontal bar for each row, with a part for each of the `series`.
    pub fn bars(
        caption: &str,
        series: &[(&str, Colour)],
        unit: Unit,
        rows: Vec<(String, Vec<f64>)>,
    ) -> Option<Self> {
        let length = |row: &(String, Vec<f64>)| row.1.iter().sum::<f64>();
        let stretch = rows.len().div_ceil(MAX_BARS).max(1);
        let rows = rows
            .chunks(stretch)
            .filter_map(|bars| bars.iter().max_by(|a, b| length(a).total_cmp(&length(b))))
            .collect_vec();
        let most =
            rows.iter().map(|row| length(row)).reduce(f64::max).filter(|value| *value > 0.0)?;
        let labels = rows.iter().map(|row| printable(&row.0)).collect_vec();
        let labels =
            shortened_apart(&labels.iter().map(String::as_str).collect_vec(), MAX_LABEL_LENGTH);
        let label_width = 12 + 9 * labels.iter().map(|label| label.chars().count() as u32).max()?;
        let ((scale, name), count, mut svg) = (unit.scale(most), rows.len(), String::new());
        let height = 44 + (count as u32 * 24).min(480);
        let draw = |root: DrawingArea<SVGBackend<'_>, _>| -> Drawn {
            let mut chart = ChartBuilder::on(&root)
                .margin_top(6)
                .margin_right(30)
                .x_label_area_size(30)
                .y_label_area_size(label_width)
                .build_cartesian_2d(0.0..most / scale, count as f64..0.0)?;
            (chart
                .configure_mesh()
                .disable_y_mesh()
                .y_labels(0)
                .x_labels(5)
                .x_label_formatter(&tick(name)))
            .light_line_style(TRANSPARENT)
            .bold_line_style(RULE)
            .axis_style(RULE)
            .label_style(FONT.into_font().color(&INK))
            .draw()?;
            let style = FONT
                .into_font()
                .color(&INK)
                .pos(text_anchor::Pos::new(text_anchor::HPos::Right, text_anchor::VPos::Center));
            for (position, ((_, values), label)) in rows.iter().zip(&labels).enumerate() {
                let (top, mut left) = (position as f64, 0.0);
                for (value, (_, colour)) in
                    values.iter().zip(series).filter(|(value, _)| **value > 0.0)
                {
                    let corners = [(left, top + 0.12), (left + value / scale, top + 0.88)];
                    chart.draw_series([Rectangle::new(corners, colour.rgb().filled())])?;
                    left += value / scale;
                }
                if position % count.div_ceil(MAX_LABELS) == 0 {
                    let (x, y) = chart.backend_coord(&(0.0, top + 0.5));
                    root.draw_text(label, &style, (x - 6, y))?;
                }
            }
            root.present()
        };
        draw(SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area()).ok()?;
        let remark =
            if stretch > 1 { format!(" (the longest of every {stretch})") } else { String::new() };
        let legend = series
            .iter()
            .filter(|_| series.len() > 1)
            .map(|(name, colour)| ((*name).to_owned(), *colour));
        Some(Self::Drawn { caption: format!("{caption}{remark}"), legend: legend.collect(), svg })
    }

    /// A line for each series of nanoseconds and values, each of which holds until the next.
    pub fn lines(
        caption: &str,
        unit: Unit,
        series: Vec<(String, Vec<(f64, f64)>)>,
    ) -> Option<Self> {
        let points = || series.iter().flat_map(|(_, points)| points);
        let last = points().map(|point| point.0).reduce(f64::max).filter(|value| *value > 0.0)?;
        let most = points().map(|point| point.1).reduce(f64::max).filter(|value| *value > 0.0)?;
        let ((x_scale, x_name), (y_scale, y_name)) =
            (Unit::Nanoseconds.scale(last), unit.scale(most));
        let mut svg = String::new();
        let draw = |root: DrawingArea<SVGBackend<'_>, _>| -> Drawn {
            let mut chart = ChartBuilder::on(&root)
                .margin_top(10)
                .margin_right(30)
                .x_label_area_size(30)
                .y_label_area_size(76)
                .build_cartesian_2d(0.0..last / x_scale, 0.0..1.05 * most / y_scale)?;
            (chart.configure_mesh().x_labels(5).y_labels(6))
                .x_label_formatter(&tick(x_name))
                .y_label_formatter(&tick(y_name))
                .light_line_style(TRANSPARENT)
                .bold_line_style(RULE)
                .axis_style(RULE)
                .label_style(FONT.into_font().color(&INK))
                .draw()?;
            for ((_, points), colour) in series.iter().zip(Colour::ALL) {
                let corners = points
                    .iter()
                    .tuple_windows()
                    .flat_map(|(from, to)| [*from, (to.0, from.1), *to]);
                let corners = corners.map(|(x, y)| (x / x_scale, y / y_scale)).collect_vec();
                chart.draw_series([PathElement::new(corners, colour.rgb().stroke_width(2))])?;
            }
            root.present()
        };
        draw(SVGBackend::with_string(&mut svg, (WIDTH, 240)).into_drawing_area()).ok()?;
        let legend = series.into_iter().map(|(name, _)| name).zip(Colour::ALL).collect();
        Some(Self::Drawn { caption: caption.to_owned(), legend, svg })
    }
}
