//! The browser's `Intl` formatters for one language and zone.

use std::cell::RefCell;

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;

use crate::run::json::quote;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Formatter;
    #[wasm_bindgen(method, catch)]
    fn format(this: &Formatter, value: f64) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn select(this: &Formatter, value: f64) -> Result<String, JsValue>;
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Time,
    ExactTime,
    Clock,
    Day,
    Date,
    Offset,
    Number,
    Percent,
    Dollars,
    UnderACent,
    Unit(&'static str),
    Plural,
}

thread_local! {
    /// Making a formatter costs as much as using it a hundred times.
    static FORMATTERS: RefCell<Vec<(&'static Formats, Style, Option<Formatter>)>> = RefCell::default();
}

#[derive(Debug)]
pub(super) struct Formats {
    tag: String,
    /// Plural forms follow the words, which may be in another language than the dates.
    language: &'static str,
    /// Empty for the browser's own.
    zone: String,
    pub unknown_zone: Option<String>,
}

impl Formats {
    /// A tag or a zone that the browser refuses gives way to the language of the words, or to the browser's zone.
    pub fn new(tag: &str, language: &'static str, zone: &str) -> Self {
        let mut it = Self { tag: tag.trim().replace('_', "-"), language, zone: zone.trim().into(), unknown_zone: None };
        if it.construct(Style::Number).is_none() {
            it.tag = language.into();
        }
        if !it.zone.is_empty() && it.construct(Style::Time).is_none() {
            it.unknown_zone = Some(std::mem::take(&mut it.zone));
        }
        it
    }

    pub fn format(&'static self, style: Style, value: f64) -> Option<String> {
        self.formatter(style)?.format(value).ok()
    }

    pub fn plural_category(&'static self, count: usize) -> Option<String> {
        self.formatter(Style::Plural)?.select(count as f64).ok()
    }

    fn formatter(&'static self, style: Style) -> Option<Formatter> {
        FORMATTERS.with_borrow_mut(|formatters| {
            if let Some((.., formatter)) = formatters.iter().find(|it| std::ptr::eq(it.0, self) && it.1 == style) {
                return formatter.clone();
            }
            let formatter = self.construct(style);
            formatters.push((self, style, formatter.clone()));
            formatter
        })
    }

    fn construct(&self, style: Style) -> Option<Formatter> {
        const DATE: &str = r#""year":"numeric","month":"short","day":"numeric""#;
        const CLOCK: &str = r#""hour":"numeric","minute":"2-digit""#;
        const DOLLARS: &str = r#""style":"currency","currency":"USD""#;
        let zone = if self.zone.is_empty() { String::new() } else { [r#","timeZone":"#, &quote(&self.zone)].concat() };
        let named = if zone.is_empty() && self.unknown_zone.is_none() { "" } else { r#","timeZoneName":"short""# };
        let (dates, numbers) = ("DateTimeFormat", "NumberFormat");
        let (class, options) = match style {
            Style::Time => (dates, [DATE, ",", CLOCK, &zone, named].concat()),
            Style::Clock => (dates, [CLOCK, &zone, named].concat()),
            Style::Date => (dates, [r#""weekday":"short","#, DATE, &zone].concat()),
            Style::ExactTime => (dates, [r#""dateStyle":"medium","timeStyle":"long""#, &zone].concat()),
            Style::Day => (dates, [r#""month":"short","day":"numeric""#, &zone].concat()),
            Style::Offset => (dates, [r#""timeZoneName":"longOffset""#, &zone].concat()),
            Style::Number => (numbers, String::new()),
            Style::Percent => (numbers, r#""style":"percent","maximumFractionDigits":1"#.into()),
            Style::Dollars => (numbers, DOLLARS.into()),
            Style::UnderACent => (numbers, [DOLLARS, r#","minimumFractionDigits":4"#].concat()),
            Style::Unit(unit) => (numbers, [r#""style":"unit","unitDisplay":"narrow","unit":"#, &quote(unit)].concat()),
            Style::Plural => ("PluralRules", String::new()),
        };
        let tag = match style {
            Style::Plural => self.language,
            Style::Offset => "en",
            _ => &self.tag,
        };
        let intl = Reflect::get(&js_sys::global(), &"Intl".into()).ok()?;
        let class: Function = Reflect::get(&intl, &class.into()).ok()?.unchecked_into();
        let arguments = Array::of2(&tag.into(), &js_sys::JSON::parse(&["{", &options, "}"].concat()).ok()?);
        Reflect::construct(&class, &arguments).ok().map(JsCast::unchecked_into)
    }
}
