//! One page that needs no other file, and has no script.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Report, printable};
use crate::png_files::ReportImages;
use crate::{Outcome, Status};

const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

impl Report {
    pub fn write_html(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut tests =
            Vec::from_iter(self.tests.iter().enumerate().map(|(at, it)| (at, it, !it.details().is_empty())));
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
                                td { (printable(test.driver.as_ref().map_or("", |driver| &driver.version))) }
                                td { (format!("{:.1}", test.seconds)) }
                            }
                        }
                    }
                    @for &(at, test, _) in tests.iter().filter(|(_, _, has_details)| *has_details) {
                        section id={ "test-" (at) } { (details(test)) }
                    }
                }
            }
        };
        writeln!(out, "{}", page.into_string())
    }
}

fn badge(test: &Outcome) -> Markup {
    html! { span.status.bad[test.is_failure].good[test.status <= Status::Blessed] { (test.status.name()) } }
}

/// The first result and the guilty draw come first, since they tell most.
fn details(test: &Outcome) -> Markup {
    let (first, others) = test.differences.split_at(test.differences.len().min(1));
    let (shown, listed): (Vec<_>, Vec<_>) = others.iter().partition(|difference| difference.images.is_some());
    let difference = |it: &crate::Difference| {
        html! {
            h3 { (printable(&format!("{}, {}", it.result, it.resource))) }
            p { (printable(&it.description)) }
            (images(it.images.as_ref()))
        }
    };
    let mut remarks = Vec::from_iter(listed.iter().map(|it| it.line()));
    let unlisted = test.failed_results - test.differences.len();
    remarks.extend((unlisted > 0).then(|| format!("and {unlisted} more")).into_iter().chain(test.remarks()));
    html! {
        h2 { (printable(&test.name)) " " (badge(test)) }
        p { (printable(&test.message)) }
        @for it in first { (difference(it)) }
        @for (title, blame) in test.blames() {
            h3 { (printable(&format!("{title}: {}", blame.draw))) }
            (lines(&blame.lines()))
            (images(blame.images.as_ref()))
        }
        @for it in shown { (difference(it)) }
        @if !remarks.is_empty() { (lines(&remarks)) }
    }
}

fn lines(lines: &[String]) -> Markup {
    html! { pre { @for line in lines { (printable(line)) "\n" } } }
}

fn images(images: Option<&ReportImages>) -> Markup {
    html! {
        @if let Some(ReportImages(files)) = images {
            div.images {
                @for (title, file) in ["expected", "actual", "difference"].into_iter().zip(files) {
                    figure {
                        figcaption { (title) }
                        @match file {
                            Some(file) => img alt=(title) src={ "data:image/png;base64," (STANDARD.encode(file)) };,
                            None => p.absent { "no image" },
                        }
                    }
                }
            }
        }
    }
}
