//! The viewer's end of the worker that replays.

use vkscope_viewer::server::Refusal;

use super::edits::Compiled;
use crate::Experiments;
use crate::worker::inside::Client;
use crate::worker::session::Question;

pub struct Replays {
    client: Client,
    /// The number of the edit that the worker has.
    edit: Option<usize>,
}

impl Replays {
    pub fn new(client: Client) -> Self {
        Self { client, edit: None }
    }

    /// The answer is a line of JSON, and then its bytes.
    pub fn ask(
        &mut self,
        question: &Question,
        edit: Option<(usize, &Compiled)>,
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Vec<u8>, Refusal> {
        let (number, compiled) = edit.unzip();
        if self.edit.filter(|_| self.client.is_running()) != number {
            let experiments = compiled.map_or_else(Experiments::default, |it| it.experiments.clone());
            self.client.ask::<()>(&Question::Experiments(experiments), goes_on).map_err(Refusal::failed)?;
        }
        self.edit = number;
        self.client.send(&serde_json::to_vec(question).map_err(Refusal::failed)?).map_err(Refusal::failed)?;
        let reply = self.client.receive(goes_on).map_err(Refusal::failed)?;
        Ok([reply.json(), b"\n", reply.bytes()].concat())
    }
}
