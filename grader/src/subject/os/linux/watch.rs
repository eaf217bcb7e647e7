//! A thread that answers the system calls which the filter holds back.

use super::files;
use super::ruling::{Call, Ruling};
use crate::subject::access::Access;
use crate::subject::protection::Denials;
use crate::subject::sys;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::thread::{Builder, JoinHandle};

const ROOM_FOR_ONE: usize = rustix::cmsg_space!(ScmRights(1));

/// Once it is dropped, or the grader has gone, every call that is held back fails.
pub struct Watch {
    /// The program's end. Shutting it down ends the thread.
    socket: Arc<UnixStream>,
    thread: Option<JoinHandle<()>>,
}

impl Watch {
    pub fn start(access: Access, denials: Arc<Denials>) -> io::Result<Watch> {
        let (ours, theirs) = UnixStream::pair()?;
        let thread = Builder::new().name("watch".into()).spawn(move || {
            if let Some(listener) = take_over(&ours) {
                serve(&listener, &ours, &access, &denials);
            }
        })?;
        Ok(Watch { socket: Arc::new(theirs), thread: Some(thread) })
    }

    /// Where the program is to send its filter's listener, with [`hand_over`].
    pub fn socket(&self) -> Arc<UnixStream> {
        self.socket.clone()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Both);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Runs between fork and exec, so it must not allocate.
pub fn hand_over(listener: OwnedFd, socket: &UnixStream) -> io::Result<()> {
    let (mut room, listeners) = ([MaybeUninit::uninit(); ROOM_FOR_ONE], [listener.as_fd()]);
    let mut enclosed = SendAncillaryBuffer::new(&mut room);
    enclosed.push(SendAncillaryMessage::ScmRights(&listeners));
    sendmsg(socket, &[IoSlice::new(&[0])], &mut enclosed, SendFlags::NOSIGNAL)?;
    Ok(())
}

fn take_over(socket: &UnixStream) -> Option<OwnedFd> {
    let (mut room, mut byte) = ([MaybeUninit::uninit(); ROOM_FOR_ONE], [0]);
    let mut enclosed = RecvAncillaryBuffer::new(&mut room);
    let mut data = [IoSliceMut::new(&mut byte)];
    let receive = || recvmsg(socket, &mut data, &mut enclosed, RecvFlags::CMSG_CLOEXEC);
    rustix::io::retry_on_intr(receive).ok()?;
    match enclosed.drain().next()? {
        RecvAncillaryMessage::ScmRights(mut descriptors) => descriptors.next(),
        _ => None,
    }
}

fn serve(listener: &OwnedFd, socket: &UnixStream, access: &Access, denials: &Denials) {
    sys::share_core_with_callers(listener.as_fd());
    let moves_files = (1..files::FIRST_WITH_MOVES).contains(&files::version());
    let mut sources = [PollFd::new(listener, PollFlags::IN), PollFd::new(socket, PollFlags::IN)];
    while rustix::io::retry_on_intr(|| poll(&mut sources, None)).is_ok()
        && sources[0].revents().contains(PollFlags::IN)
    {
        // Either step fails if the caller has been killed meanwhile.
        let Ok(held) = sys::receive_call(listener.as_fd()) else { continue };
        let call = Call {
            thread: held.pid as i32,
            arguments: held.data.args,
            access,
            denials,
            moves_files,
        };
        let (error, flags) = match call.rule(held.data.nr.into()) {
            Ruling::GoOn => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
            Ruling::Done => (0, 0),
            Ruling::Fail(error) => (-error, 0),
        };
        let answer = libc::seccomp_notif_resp { id: held.id, val: 0, error, flags };
        let _ = sys::answer_call(listener.as_fd(), answer);
    }
}
