#include "core/io/sheets/sheet_painting.h"

#include "core/base/plain_line.h"
#include "core/io/pdf/cairo.h"
#include "core/io/refusal.h"

namespace yardwright::sheet {
namespace {

using pdf::Owned;

/// Words are laid out at this size and scaled, as Pango counts in steps that are coarse beside a few millimetres.
constexpr double fontSize = 100.0;

class Lettering {
public:
    Lettering() : context_(pango_font_map_create_context(pango_cairo_font_map_get_default())) {
        cairo_font_options_t* options = cairo_font_options_create();
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
        pango_cairo_context_set_font_options(context_.get(), options);
        cairo_font_options_destroy(options);
        pango_context_set_round_glyph_positions(context_.get(), 0);
    }

    [[nodiscard]] Owned<PangoLayout> layoutOf(const std::string& words, bool bold) const {
        const Owned<PangoFontDescription> font(
            pango_font_description_from_string(bold ? "DejaVu Sans,Sans Bold" : "DejaVu Sans,Sans"));
        pango_font_description_set_absolute_size(font.get(), fontSize * PANGO_SCALE);
        Owned<PangoLayout> layout(pango_layout_new(context_.get()));
        pango_layout_set_font_description(layout.get(), font.get());
        pango_layout_set_text(layout.get(), plainLine(words).c_str(), -1);
        return layout;
    }

private:
    Owned<PangoContext> context_;
};

double widthOf(PangoLayout* layout) {
    int width = 0;
    pango_layout_get_size(layout, &width, nullptr);
    return pango_units_to_double(width);
}

/// It shares the raster's pixels.
Owned<cairo_surface_t> surfaceOf(const Raster& raster) {
    auto* bytes = reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(raster.pixels.data()));
    return Owned<cairo_surface_t>(
        cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_ARGB32, raster.width, raster.height, 4 * raster.width));
}

void expectSuccess(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        refuse(0, "the sheet could not be drawn: {}", cairo_status_to_string(status));
    }
}

class Painter {
public:
    /// `scale` is the surface's units to the millimetre.
    Painter(cairo_surface_t* surface, const Sheet& sheet, double scale) : owned_(cairo_create(surface)) {
        cairo_scale(cairo_, scale, -scale);
        cairo_translate(cairo_, 0.0, -sheet.size.y());
        cairo_set_fill_rule(cairo_, CAIRO_FILL_RULE_EVEN_ODD);
        cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
        for (const Group& group : sheet.groups) {
            cairo_save(cairo_);
            if (!group.clip.isEmpty()) {
                trace(edgeOf(group.clip));
                cairo_clip(cairo_);
            }
            for (const Item& item : group.items) {
                std::visit([this](const auto& each) { paint(each); }, item);
            }
            cairo_restore(cairo_);
        }
        expectSuccess(cairo_status(cairo_));
    }

private:
    void trace(const std::vector<Vec2>& points) {
        cairo_new_path(cairo_);
        for (const Vec2& point : points) {
            cairo_line_to(cairo_, point.x(), point.y());
        }
        if (points.size() > 2 && points.front() == points.back()) {
            cairo_close_path(cairo_);
        }
    }

    void use(Colour colour, double opacity) {
        const auto share = [colour](unsigned shift) { return ((colour >> shift) & 0xFFU) / 255.0; };
        cairo_set_source_rgba(cairo_, share(16), share(8), share(0), opacity);
    }

    void paint(const Line& line) {
        trace(line.points);
        use(line.colour, line.opacity);
        cairo_set_line_width(cairo_, line.width);
        const std::array dashes{dashLength * line.width, gapLength * line.width};
        cairo_set_dash(cairo_, dashes.data(), line.dashed ? 2 : 0, 0.0);
        cairo_stroke(cairo_);
    }

    void paint(const Area& area) {
        trace(area.points);
        use(area.colour, area.opacity);
        cairo_fill(cairo_);
    }

    void paint(const Text& text) {
        const Owned<PangoLayout> layout = lettering_.layoutOf(text.words, text.bold);
        cairo_save(cairo_);
        use(text.colour, 1.0);
        cairo_translate(cairo_, text.at.point.x(), text.at.point.y());
        cairo_rotate(cairo_, text.at.heading);
        cairo_scale(cairo_, text.size / fontSize, -text.size / fontSize);
        cairo_move_to(cairo_, -widthOf(layout.get()) * static_cast<int>(text.align) / 2.0, 0.0);
        pango_cairo_show_layout_line(cairo_, pango_layout_get_line_readonly(layout.get(), 0));
        cairo_restore(cairo_);
    }

    void paint(const Image& image) {
        const Eigen::Matrix3d& m = image.toPaper.matrix();
        const cairo_matrix_t toPaper{m(0, 0), m(1, 0), m(0, 1), m(1, 1), m(0, 2), m(1, 2)};
        const Owned<cairo_surface_t> source = surfaceOf(*image.raster);
        cairo_save(cairo_);
        cairo_transform(cairo_, &toPaper);
        cairo_set_source_surface(cairo_, source.get(), 0.0, 0.0);
        cairo_paint_with_alpha(cairo_, image.opacity);
        cairo_restore(cairo_);
        cairo_surface_finish(source.get()); // A page that is not yet written takes its own copy now.
    }

    Owned<cairo_t> owned_;
    cairo_t* cairo_ = owned_.get();
    Lettering lettering_;
};

} // namespace

Typesetter typesetter() {
    return Typesetter([lettering = std::make_shared<Lettering>()](const std::string& words, bool bold) {
        return widthOf(lettering->layoutOf(words, bold).get()) / fontSize;
    });
}

std::string pdfOf(const SheetSet& sheets, const std::string& title, const Progress& progress) {
    constexpr double points = 72.0 / 25.4; // To the millimetre.
    const Typesetter setter = typesetter();
    std::string bytes;
    const Owned<cairo_surface_t> surface(cairo_pdf_surface_create_for_stream(pdf::appendTo, &bytes, 1.0, 1.0));
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, plainLine(title).c_str());
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Yardwright " YARDWRIGHT_VERSION);
    for (std::size_t index = 0; index < sheets.count(); ++index) {
        advanceOrRefuse(progress, static_cast<double>(index) / static_cast<double>(sheets.count()));
        const Sheet sheet = sheets.draw(index, setter);
        cairo_pdf_surface_set_size(surface.get(), points * sheet.size.x(), points * sheet.size.y());
        const Painter painter(surface.get(), sheet, points);
        cairo_surface_show_page(surface.get());
    }
    cairo_surface_finish(surface.get());
    expectSuccess(cairo_surface_status(surface.get()));
    return bytes;
}

Raster pixelsOf(const Sheet& sheet, int width) {
    const double scale = width / sheet.size.x();
    Raster raster{width, static_cast<int>(std::ceil(scale * sheet.size.y()))};
    raster.pixels.assign(static_cast<std::size_t>(raster.size().prod()), 0xFFFFFFFF);
    const Owned<cairo_surface_t> surface = surfaceOf(raster);
    const Painter painter(surface.get(), sheet, scale);
    cairo_surface_finish(surface.get());
    return raster;
}

std::string dataUriOf(const Raster& raster) {
    std::string png;
    expectSuccess(cairo_surface_write_to_png_stream(surfaceOf(raster).get(), pdf::appendTo, &png));
    const std::unique_ptr<gchar, decltype(&g_free)> text(
        g_base64_encode(reinterpret_cast<const guchar*>(png.data()), png.size()), g_free);
    return std::string("data:image/png;base64,") + text.get();
}

} // namespace yardwright::sheet
