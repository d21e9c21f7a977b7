//! A fence of our own behind one of the program's submits, which tells when the device has done its writing.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use vkscope_registry::args;
use vkscope_registry::vk::{self, Handle, Structure};

use crate::dispatch::Table;
use crate::intercept::Downstream;
use crate::lock::lock;

const SUCCESS: vk::Result = vk::Result::SUCCESS;

pub struct Fence {
    device: Arc<Table>,
    /// `None` until the program's submit has been to the driver. Null if there is nothing to wait for.
    fence: Mutex<Option<vk::FenceId>>,
    placed: Condvar,
    is_signalled: AtomicBool,
    is_overdue: AtomicBool,
}

impl Fence {
    pub fn new(device: &Table) -> Arc<Self> {
        Arc::new(Self {
            device: device.share(),
            fence: Mutex::new(None),
            placed: Condvar::new(),
            is_signalled: AtomicBool::new(false),
            is_overdue: AtomicBool::new(false),
        })
    }

    pub fn device(&self) -> &Table {
        &self.device
    }

    pub fn is_on(&self, device: &Table) -> bool {
        self.device.scope.device == device.scope.device
    }

    /// Passes on the program's submit, and has the fence signal after it. It does not if that submit fails.
    pub fn invoke(&self, downstream: &mut Downstream) {
        let queue = vk::QueueId(downstream.call.dispatchable() as u64);
        // A submit of our own costs the driver as much as a small one of the program's.
        let Some(given) = fence_argument(downstream).filter(|given| given.is_null()) else {
            downstream.invoke();
            // SAFETY: we are inside the program's submit, for which it has the queue to itself.
            return unsafe { self.place(downstream.has_succeeded().then_some(queue)) };
        };
        let fence = self.create();
        *given = fence.unwrap_or_default();
        downstream.invoke();
        fence_argument(downstream).into_iter().for_each(|given| *given = vk::FenceId::default());
        self.publish(fence, downstream.has_succeeded());
    }

    /// Submits the fence after all that has been submitted to `queue`, if there is one.
    ///
    /// # Safety
    /// `queue` is of this device, and the calling thread is the only one that may use it now.
    pub unsafe fn place(&self, queue: Option<vk::QueueId>) {
        let fence = queue.and_then(|_| self.create());
        let is_submitted = queue.zip(fence).is_some_and(|(queue, fence)| {
            let submit = args::QueueSubmit { queue, submit_count: 0, submits: vk::Array::NULL, fence, result: SUCCESS };
            // SAFETY: by the contract above.
            unsafe { self.device.call(submit) }.is_some_and(|call| call.result == SUCCESS)
        });
        self.publish(fence, is_submitted);
    }

    fn publish(&self, mut fence: Option<vk::FenceId>, is_submitted: bool) {
        fence.take_if(|_| !is_submitted).into_iter().for_each(|unused| self.destroy(unused));
        *lock(&self.fence) = Some(fence.unwrap_or_default());
        self.placed.notify_all();
    }

    /// Returns whether the fence is signalled. A lost device has signalled all of them.
    pub fn wait(&self, timeout: Duration) -> bool {
        if self.is_signalled() {
            return true;
        }
        let placed = self.placed.wait_timeout_while(lock(&self.fence), timeout, |fence| fence.is_none());
        let fence = *placed.unwrap_or_else(PoisonError::into_inner).0;
        let is_signalled = fence.is_some_and(|fence| fence.is_null() || self.wait_for(fence, timeout));
        self.is_signalled.fetch_or(is_signalled, Ordering::Relaxed);
        self.is_overdue.fetch_or(!is_signalled && !timeout.is_zero(), Ordering::Relaxed);
        is_signalled
    }

    pub fn is_signalled(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
    }

    /// Whether a wait has timed out. Then the work is long, or is waiting for the program.
    pub fn is_overdue(&self) -> bool {
        self.is_overdue.load(Ordering::Relaxed)
    }

    fn create(&self) -> Option<vk::FenceId> {
        let (info, mut fence) = (vk::FenceCreateInfo::empty(), vk::FenceId::default());
        // SAFETY: both pointers outlive the call.
        let created = unsafe {
            self.device.call(args::CreateFence {
                device: self.device.device(),
                create_info: vk::Pointer::from_raw(&info),
                allocator: vk::Address(0),
                fence: vk::Pointer::from_raw(&raw mut fence),
                result: SUCCESS,
            })
        };
        created.is_some_and(|call| call.result == SUCCESS).then_some(fence)
    }

    fn wait_for(&self, fence: vk::FenceId, timeout: Duration) -> bool {
        // SAFETY: the fence lives as long as `self`.
        let waited = unsafe {
            self.device.call(args::WaitForFences {
                device: self.device.device(),
                fence_count: 1,
                fences: vk::Array::from_raw(&fence),
                wait_all: vk::Bool(1),
                timeout: timeout.as_nanos() as u64,
                result: Default::default(),
            })
        };
        waited.is_none_or(|call| call.result != vk::Result::TIMEOUT)
    }

    fn destroy(&self, fence: vk::FenceId) {
        // SAFETY: the fence is ours, and no queue is using it.
        unsafe {
            self.device.call(args::DestroyFence { device: self.device.device(), fence, allocator: vk::Address(0) })
        };
    }
}

/// `None` for a sparse bind, whose fence does not wait for earlier submits.
fn fence_argument<'a>(downstream: &mut Downstream) -> Option<&'a mut vk::FenceId> {
    let of_submit2 = downstream.arguments::<args::QueueSubmit2>().map(|call| &mut call.fence);
    of_submit2.or_else(|| Some(&mut downstream.arguments::<args::QueueSubmit>()?.fence))
}

impl Drop for Fence {
    fn drop(&mut self) {
        // One that was never signalled is left to the device, which may still signal it.
        if let Some(fence) = lock(&self.fence).and_then(Handle::non_null).filter(|_| self.is_signalled()) {
            self.destroy(fence);
        }
    }
}
