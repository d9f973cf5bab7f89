#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// Each format has something here that it would take for markup or a code.
inline const std::string awkwardName = "=\"O'Neil\" <b>&amp; \\U+0041 \\P {x} %%d ^J 貨物線 🚂\nline 2";

/// A TIFF file whose left half is red and whose right half is blue, but for its top left quarter, which is green.
std::string tiffOf(int width, int height);

/// A DXF file in millimetres. Its layer "Fence" runs from (100 m, 50 m) to (200 m, 50 m) and on to (200 m, 80 m). Its
/// layer "Road" has a line that crosses that at (150 m, 50 m), and a circle of 20 m about (300 m, 60 m).
std::string surveyDxf();

/// The hump yard at map coordinates and turned, with a transition curve, a double slip, a retarder, a dimension, a
/// call-out and an attribution. Its "Track 3" and the call-out bear the awkward name.
Scene yardToHandOver();

} // namespace yardwright
