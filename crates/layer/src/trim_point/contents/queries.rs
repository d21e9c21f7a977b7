//! Logs the results that queries have at a trim point.

use vkscope_capture_format::Record;
use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Arguments, Command, Encoded, RawCall, args};
use vkscope_state::RESULT_WIDTHS;

use crate::context::Objects;
use crate::dispatch::Table;
use crate::model::Model;
use crate::recorder::Recorder;

/// # Safety
/// No device has work.
pub unsafe fn log(recorder: &Recorder, model: &Model) {
    let state = &model.cursor.state;
    for (id, _) in state.objects().filter(|(_, object)| object.kind == ObjectType::QUERY_POOL) {
        let Some(pool) = state.query_pool(vk::QueryPoolId(id)).filter(|pool| pool.has_plain_results()) else {
            continue;
        };
        let table = pool.queue.and_then(|queue| model.queues.get(&queue));
        let Some((table, handle)) = table.zip(recorder.ids.handle(id)) else { continue };
        for (queries, flags) in
            pool.available(0..pool.count).into_iter().flat_map(|run| RESULT_WIDTHS.map(|flags| (run.clone(), flags)))
        {
            let stride = pool.result_size(flags);
            let mut data = vec![0u64; (stride as usize * queries.len()).div_ceil(8)];
            // SAFETY: the pool is this device's, the queries have ended, and there is room for their results.
            unsafe {
                let question = args::GetQueryPoolResults {
                    device: table.device(),
                    query_pool: vk::QueryPoolId(handle),
                    first_query: queries.start,
                    query_count: queries.len() as u32,
                    data_size: stride as usize * queries.len(),
                    data: vk::Array::from_raw(data.as_mut_ptr().cast()),
                    stride,
                    flags,
                    result: Default::default(),
                };
                ask(recorder, table, question);
            }
        }
    }
}

/// Like `Recorder::query`, which cannot be used while the model is locked.
///
/// # Safety
/// As for [`Table::call`].
unsafe fn ask(recorder: &Recorder, table: &Table, question: args::GetQueryPoolResults) -> Option<()> {
    let command = args::GetQueryPoolResults::ID;
    // SAFETY: by the contract above.
    let mut answer = unsafe { table.call(question) }.filter(|answer| answer.result == vk::Result::SUCCESS)?;
    // SAFETY: the arguments are this command's, and outlive the call.
    let call = unsafe { RawCall::new(Command::by_id(command)?, (&raw mut answer).cast()) };
    let mut encoded = Encoded::default();
    call.encode(&Objects { recorder, scope: table.scope, remembered: &Default::default() }, true, &mut encoded).ok()?;
    recorder.append(&Record::Query { command, arguments: &encoded.bytes }, &[]);
    Some(())
}
