//! The XML that CI services read.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::printable;
use super::saved::{SavedReport, SavedTest};
use crate::Status;

/// The element that tells how a test went, if it did not simply pass.
fn element(test: &SavedTest) -> Option<&'static str> {
    match test.status {
        Status::Passed | Status::Blessed => None,
        Status::Inexact if !test.is_failure => None,
        Status::KnownFailure => Some("skipped"),
        Status::Flaky if !test.is_failure => Some("flakyFailure"),
        Status::Crashed | Status::TimedOut | Status::Error => Some("error"),
        Status::Flaky | Status::Failed | Status::NoBaseline | Status::UnexpectedPass | Status::Inexact => {
            Some("failure")
        }
    }
}

impl SavedReport {
    pub fn write_junit(&self, out: &mut dyn Write) -> io::Result<()> {
        let count = |wanted| self.tests.iter().filter(|test| element(test) == Some(wanted)).count().to_string();
        let totals = [
            ("name", printable(&self.name)),
            ("tests", self.tests.len().to_string()),
            ("failures", count("failure")),
            ("errors", count("error")),
            ("skipped", count("skipped")),
            ("time", format!("{:.3}", self.tests.iter().map(|test| test.seconds).sum::<f64>())),
        ];
        let totals = totals.iter().map(|(key, value)| (*key, value.as_str()));
        let mut xml = Writer::new_with_indent(&mut *out, b' ', 2);
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        xml.create_element("testsuites").write_inner_content(|xml| {
            let suite = xml.create_element("testsuite").with_attributes(totals);
            suite.write_inner_content(|xml| self.tests.iter().try_for_each(|test| self.write_case(test, xml))).map(drop)
        })?;
        writeln!(out)
    }

    fn write_case(&self, test: &SavedTest, xml: &mut Writer<impl Write>) -> io::Result<()> {
        let (name, class, time) = (printable(&test.name), printable(&self.name), format!("{:.3}", test.seconds));
        let case =
            xml.create_element("testcase").with_attributes([("name", &*name), ("classname", &class), ("time", &time)]);
        let message =
            printable(&test.draw.as_ref().map_or(test.message.clone(), |draw| format!("{}; at {draw}", test.message)));
        let details = Vec::from_iter(test.details.iter().map(|line| printable(line))).join("\n");
        let inner = |xml: &mut Writer<_>| {
            let inner = match element(test) {
                Some(name) => {
                    xml.create_element(name).with_attributes([("type", test.status.name()), ("message", &message)])
                }
                None => xml.create_element("system-out"),
            };
            inner.write_text_content(BytesText::new(&details)).map(drop)
        };
        case.write_inner_content(inner).map(drop)
    }
}
