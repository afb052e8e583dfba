// What the web build asks of the page around it. page.js has the bodies.
#pragma once

extern "C" {

/// Points SDL at this game's canvas and event relay, in place of the page's. Call it before SDL starts.
void page_confine_sdl();
/// The display's time for this frame, in milliseconds. Unlike the wall clock it has no jitter.
double page_frame_time();
/// A restored WebGL context has forgotten which extensions were on.
void page_restore_extensions();
/// Lets the page hand over its gamepads.
void page_frame_begun();
/// Lets the page see what the frame has changed.
void page_frame_done();
}
