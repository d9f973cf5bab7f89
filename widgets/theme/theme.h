#pragma once

#include "core/drawing/draw_list.h"

#include <QColor>
#include <QPalette>
#include <QWidget>

namespace yardwright {

/// Gives the whole application its light or dark look.
void applyTheme(bool dark);

bool isDark(const QPalette& palette);

/// Hues that carry meaning stay apart for the common kinds of colour blindness.
QColor colourOf(Ink ink, const QPalette& palette, double opacity = 1.0);

/// Colours a label's text. Unlike a style sheet, this leaves the rest to follow the application's palette.
void setInk(QWidget& label, Ink ink);

} // namespace yardwright
