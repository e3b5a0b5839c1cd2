//! The command as a user runs it. One test binary, so that it is linked once.

mod check;
mod collection;
mod doctor;
mod explain;
mod guides;
mod hanoi;
mod jump;
mod lessons;
mod manual;
mod messages;
mod page;
mod play;
mod report;
mod solve;
mod study;
mod support;
mod trace;
