#include "core/io/pdf/canvas.h"

#include "core/base/text.h"
#include "core/io/pdf/cairo.h"

namespace yardwright::pdf {

struct Canvas::State {
    std::string bytes;
    Owned<cairo_surface_t> surface;
    Owned<cairo_t> cairo;
    Owned<PangoContext> pango;

    void use(const Colour& colour) const {
        cairo_set_source_rgb(cairo.get(), colour[0] / 255.0, colour[1] / 255.0, colour[2] / 255.0);
    }

    void trace(std::span<const Vec2> points) const {
        cairo_new_sub_path(cairo.get());
        for (const Vec2& point : points) {
            cairo_line_to(cairo.get(), point.x(), point.y());
        }
    }

    void trace(std::span<const Polygon> polygons) const {
        for (const Polygon& polygon : polygons) {
            trace(polygon.outline);
            cairo_close_path(cairo.get());
            for (const Ring& hole : polygon.holes) {
                trace(hole);
                cairo_close_path(cairo.get());
            }
        }
    }

    void stroke(const Pen& pen) const {
        static const std::array<std::vector<double>, 4> patterns{{{}, {4.0, 3.0}, {0.5, 2.2}, {5.0, 2.5, 0.5, 2.5}}};
        const std::vector<double>& dashes = patterns.at(pen.style % patterns.size());
        use(pen.colour);
        cairo_set_line_width(cairo.get(), pen.width);
        cairo_set_dash(cairo.get(), dashes.data(), static_cast<int>(dashes.size()), 0.0);
        cairo_stroke(cairo.get());
    }

    [[nodiscard]] Owned<PangoLayout> layoutOf(const std::string& words, double width, const TextStyle& style) const {
        constexpr std::array alignments{PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER, PANGO_ALIGN_RIGHT};
        const Owned<PangoFontDescription> font(pango_font_description_from_string(style.bold ? "Sans Bold" : "Sans"));
        pango_font_description_set_absolute_size(font.get(), style.size * PANGO_SCALE);
        Owned<PangoLayout> layout(pango_layout_new(pango.get()));
        pango_layout_set_font_description(layout.get(), font.get());
        pango_layout_set_width(layout.get(), pango_units_from_double(width));
        pango_layout_set_height(layout.get(), -style.mostLines);
        pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
        pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
        pango_layout_set_auto_dir(layout.get(), 0);
        pango_layout_set_alignment(layout.get(), alignments.at(static_cast<std::size_t>(style.align)));
        pango_layout_set_text(layout.get(), wellFormed(words).c_str(), -1);
        return layout;
    }
};

Canvas::Canvas(const Vec2& pageSize, const std::string& title) : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.surface.reset(cairo_pdf_surface_create_for_stream(appendTo, &state.bytes, pageSize.x(), pageSize.y()));
    if (isOneLine(title)) {
        cairo_pdf_surface_set_metadata(state.surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    }
    cairo_pdf_surface_set_metadata(state.surface.get(), CAIRO_PDF_METADATA_CREATOR, "Yardwright " YARDWRIGHT_VERSION);
    state.cairo.reset(cairo_create(state.surface.get()));
    cairo_set_fill_rule(state.cairo.get(), CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_line_join(state.cairo.get(), CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(state.cairo.get(), CAIRO_LINE_CAP_ROUND);
    state.pango.reset(pango_cairo_create_context(state.cairo.get()));
    // Paper has no pixels, and small text that is rounded to points is unevenly spaced.
    pango_context_set_round_glyph_positions(state.pango.get(), 0);
}

Canvas::~Canvas() = default;

void Canvas::line(std::span<const Vec2> points, const Pen& pen) {
    state_->trace(points);
    state_->stroke(pen);
}

void Canvas::outline(std::span<const Polygon> polygons, const Pen& pen) {
    state_->trace(polygons);
    state_->stroke(pen);
}

void Canvas::fill(std::span<const Polygon> polygons, const Colour& colour) {
    state_->trace(polygons);
    state_->use(colour);
    cairo_fill(state_->cairo.get());
}

void Canvas::fill(const Box2& box, const Colour& colour) {
    fill(std::array{rectangleOf(box)}, colour);
}

void Canvas::within(std::span<const Polygon> polygons, const std::function<void()>& draw) {
    cairo_save(state_->cairo.get());
    state_->trace(polygons);
    cairo_clip(state_->cairo.get());
    draw();
    cairo_restore(state_->cairo.get());
}

void Canvas::text(const std::string& words, const Vec2& corner, double width, const TextStyle& style) {
    state_->use(style.colour);
    cairo_move_to(state_->cairo.get(), corner.x(), corner.y());
    pango_cairo_show_layout(state_->cairo.get(), state_->layoutOf(words, width, style).get());
    cairo_new_path(state_->cairo.get());
}

Vec2 Canvas::sizeOf(const std::string& words, double width, const TextStyle& style) const {
    int across = 0;
    int down = 0;
    pango_layout_get_size(state_->layoutOf(words, width, style).get(), &across, &down);
    return {pango_units_to_double(across), pango_units_to_double(down)};
}

void Canvas::nextPage() {
    cairo_show_page(state_->cairo.get());
}

Result<std::string> Canvas::finish() {
    cairo_surface_finish(state_->surface.get());
    for (const cairo_status_t status :
         {cairo_status(state_->cairo.get()), cairo_surface_status(state_->surface.get())}) {
        if (status != CAIRO_STATUS_SUCCESS) {
            return fail("the PDF could not be drawn: {}", cairo_status_to_string(status));
        }
    }
    return std::move(state_->bytes);
}

} // namespace yardwright::pdf
