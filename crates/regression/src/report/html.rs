//! One page that needs no other file, and has no script.

use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::printable;
use super::saved::{SavedReport, SavedTest};
use crate::Status;

const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

impl SavedReport {
    pub fn write_html(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut tests = Vec::from_iter(self.tests.iter().enumerate().map(|(at, it)| (at, it, !it.sections.is_empty())));
        tests.sort_by_key(|(_, test, _)| !test.is_failure);
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "vkscope: " (printable(&self.name)) }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    h1 { (printable(&self.name)) }
                    p { (printable(&self.summary)) }
                    table {
                        tr { th { "Test" } th { "Status" } th { "Outcome" } th { "Driver" } th { "Seconds" } }
                        @for &(at, test, has_details) in &tests {
                            tr {
                                td { a href=[has_details.then(|| format!("#test-{at}"))] { (printable(&test.name)) } }
                                td { (badge(test)) }
                                td { (printable(&test.message)) }
                                td { (printable(&test.driver)) }
                                td { (format!("{:.1}", test.seconds)) }
                            }
                        }
                    }
                    @for &(at, test, _) in tests.iter().filter(|(_, _, has_details)| *has_details) {
                        section id={ "test-" (at) } { (details(test)) }
                    }
                    @if !self.appendix.is_empty() { (lines(&self.appendix)) }
                }
            }
        };
        writeln!(out, "{}", page.into_string())
    }
}

fn badge(test: &SavedTest) -> Markup {
    html! { span.status.bad[test.is_failure].good[test.status <= Status::Blessed] { (test.status.name()) } }
}

fn details(test: &SavedTest) -> Markup {
    html! {
        h2 { (printable(&test.name)) " " (badge(test)) }
        p { (printable(&test.message)) }
        @for section in &test.sections {
            @if let Some(title) = &section.title { h3 { (printable(title)) } }
            (lines(&section.lines))
            (images(section.images.as_ref()))
        }
    }
}

fn lines(lines: &[String]) -> Markup {
    html! { pre { @for line in lines { (printable(line)) "\n" } } }
}

fn images(images: Option<&[Option<String>; 3]>) -> Markup {
    html! {
        @if let Some(files) = images {
            div.images {
                @for (title, file) in ["expected", "actual", "difference"].into_iter().zip(files) {
                    figure {
                        figcaption { (title) }
                        @match file {
                            Some(file) => img alt=(title) src={ "data:image/png;base64," (file) };,
                            None => p.absent { "no image" },
                        }
                    }
                }
            }
        }
    }
}
