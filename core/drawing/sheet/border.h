// What every sheet has round its drawing: a frame, and along its foot a strip that ends in the title block.
#pragma once

#include "core/drawing/sheet/sheet.h"
#include "core/drawing/sheet/sheet_options.h"
#include "core/scene/scene.h"

namespace yardwright::sheet {

/// The parts of a sheet of one size.
struct Layout {
    /// Not `Fit`.
    explicit Layout(PaperSize paperSize);

    std::string paper; ///< Such as "A1".
    Vec2 size;
    Box2 frame;
    Box2 window; ///< For the drawing.
    Box2 credit; ///< For the attribution and the coordinate system.
    Box2 scale;  ///< For the scale bar and the north arrow.
    Box2 key;
    Box2 legend; ///< Empty where the paper has no room for one.
    Box2 titleBlock;
};

/// What differs from sheet to sheet.
struct Particulars {
    std::string subject; ///< Such as "Plan".
    std::string scales;
    int scale = 1000;            ///< For the bar.
    std::optional<double> north; ///< Its heading on the paper.
    std::size_t number = 1;
    std::size_t count = 1;
};

Group borderOf(const Scene& scene, const Layout& layout, const Particulars& particulars, const Typesetter& typesetter);

/// What the colours and symbols of this scene's plan stand for.
Group legendOf(const Scene& scene, const Box2& box);

/// The small words in the top left corner of a box, which say what it holds.
Text headingIn(const Box2& box, std::string words);

} // namespace yardwright::sheet
