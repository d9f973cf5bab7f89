#include "widgets/theme/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QTableView>
#include <QToolTip>

#include <array>

namespace yardwright {
namespace {

struct Shade {
    QRgb light;
    QRgb dark;
};

/// In the order of Ink.
constexpr std::array<Shade, 28> inks{{
    {0xfbfaf7, 0x1b1e23}, // Paper
    {0x22262b, 0xe4e7eb}, // Text
    {0x666e78, 0x9aa3ad}, // Faint
    {0x1f4e79, 0x8fc1f0}, // Main
    {0x4a525c, 0xb4bcc6}, // Siding
    {0x00896b, 0x3fc9a2}, // Standing
    {0xc96a00, 0xf0a23c}, // Hump
    {0xd1452a, 0xef6a4c}, // Locomotive
    {0x8a5a3b, 0xb88259}, // Van
    {0x5d6b3c, 0x93a566}, // Open
    {0x2d8a8a, 0x4cb8b8}, // Tank
    {0x5b62b3, 0x8e95e6}, // ContainerFlat
    {0xa8628f, 0xd493bd}, // Commuter
    {0x0b7be0, 0x4aa8ff}, // Selected
    {0x9b3fb5, 0xd58cf0}, // Guide
    {0xc62828, 0xff6b63}, // Error
    {0xb98300, 0xf2c037}, // Warning
    {0x8c96a3, 0x6b7683}, // Underlay
    {0x7a2e4d, 0xf0a8c4}, // Note
    {0x0a62b5, 0x6cb8ff}, // EasyRoller
    {0xb02a8a, 0xf58cd4}, // HardRoller
    {0xebe8e0, 0x30353d}, // Floor
    {0x4a525c, 0x9aa3ad}, // Structure
    {0x1f4e79, 0x8fc1f0}, // Stair
    {0x7b4aa6, 0xc39af0}, // Gate
    {0x007a5a, 0x3fc9a2}, // Exit
    {0xb35c00, 0xf0a23c}, // Source
    {0x0e7c8c, 0x5fd0e0}, // Counter
}};

/// Fusion, with an edge round check boxes, which it leaves all but invisible on a dark palette.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;

    /// Tab would go round a table's cells for ever, and never leave it.
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        if (auto* table = qobject_cast<QTableView*>(widget)) {
            table->setTabKeyNavigation(false);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox && isDark(option->palette)) {
            painter->save();
            painter->setPen(colourOf(Ink::Faint, option->palette));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

} // namespace

void setInk(QWidget& label, Ink ink) {
    QPalette own;
    own.setColor(QPalette::WindowText, colourOf(ink, QApplication::palette()));
    label.setPalette(own);
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor colourOf(Ink ink, const QPalette& palette, double opacity) {
    const Shade& shade = inks.at(static_cast<std::size_t>(ink));
    QColor colour(isDark(palette) ? shade.dark : shade.light);
    colour.setAlphaF(static_cast<float>(std::min(opacity, 1.0)));
    return colour;
}

void applyTheme(bool dark) {
    const auto pick = [dark](QRgb light, QRgb darker) { return QColor(dark ? darker : light); };
    QPalette palette(pick(0xf4f5f7, 0x363b43), pick(0xeceef1, 0x2a2e35));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colourOf(Ink::Text, palette));
        palette.setColor(QPalette::Disabled, role, pick(0x9aa0a8, 0x707781));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1f2227));
    palette.setColor(QPalette::AlternateBase, pick(0xf5f6f8, 0x25292f));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x363b43));
    palette.setColor(QPalette::PlaceholderText, colourOf(Ink::Faint, palette));
    palette.setColor(QPalette::Highlight, pick(0x1f6fc4, 0x2f6fb5));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x0b63b8, 0x6cb8ff));
    QApplication::setStyle(new Style);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace yardwright
