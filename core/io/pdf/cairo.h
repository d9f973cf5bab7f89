// Only the files that core/CMakeLists.txt names can include this, as it needs Pango's many folders of headers.
#pragma once

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include <memory>
#include <string>

namespace yardwright::pdf {

struct Release {
    void operator()(cairo_t* context) const { cairo_destroy(context); }
    void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
    void operator()(PangoFontDescription* font) const { pango_font_description_free(font); }
    void operator()(void* object) const { g_object_unref(object); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Release>;

/// For cairo's streams, whose closure is then a std::string.
inline cairo_status_t appendTo(void* bytes, const unsigned char* more, unsigned count) {
    static_cast<std::string*>(bytes)->append(more, more + count);
    return CAIRO_STATUS_SUCCESS;
}

} // namespace yardwright::pdf
