// Calls a function once for each frame of the display, with the seconds since the last one.
#pragma once

namespace shardwake::platform {

using FrameFunction = void (*)(void* context, double seconds);

/// Natively this returns after stop_main_loop(). In the browser it returns at once, and the frames follow.
void start_main_loop(FrameFunction frame, void* context);
void stop_main_loop();

}  // namespace shardwake::platform
