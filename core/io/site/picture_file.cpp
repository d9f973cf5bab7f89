// The only file that includes GdkPixbuf.
#include "core/io/site/picture_file.h"

#include "core/io/input_file.h"
#include "core/io/refusal.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

namespace yardwright {
namespace {

using namespace std::string_view_literals;

/// GdkPixbuf's name for the format. Naming it keeps the file from all the library's other decoders.
const char* formatOf(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return "png";
    }
    if (bytes.starts_with("\xFF\xD8")) {
        return "jpeg";
    }
    if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv)) {
        return "tiff";
    }
    refuse(0, "this is no PNG, JPEG or TIFF picture");
}

bool isTooLarge(const Eigen::Vector2i& size) {
    return size.maxCoeff() > longestPictureSide || size.cast<double>().prod() > mostPicturePixels;
}

void noteSize(GdkPixbufLoader* loader, int width, int height, Eigen::Vector2i* size) {
    *size = {width, height};
    if (isTooLarge(*size)) {
        gdk_pixbuf_loader_set_size(loader, 0, 0); // Ends the decoding before memory is taken.
    }
}

struct CloseLoader {
    void operator()(GdkPixbufLoader* loader) const {
        gdk_pixbuf_loader_close(loader, nullptr);
        g_object_unref(loader);
    }
};

[[noreturn]] void refuseFor(GError* error) {
    const std::string cause = error != nullptr ? error->message : translated("it holds no pixels");
    g_clear_error(&error);
    refuse(0, "the picture cannot be decoded: {}", cause);
}

Raster rasterOf(const GdkPixbuf* pixbuf) {
    Raster raster{gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf)};
    raster.pixels.reserve(static_cast<std::size_t>(raster.size().prod()));
    const int channels = gdk_pixbuf_get_n_channels(pixbuf);
    for (std::ptrdiff_t row = 0; row < raster.height; ++row) {
        const guint8* pixel = gdk_pixbuf_read_pixels(pixbuf) + row * gdk_pixbuf_get_rowstride(pixbuf);
        for (int column = 0; column < raster.width; ++column, pixel += channels) {
            const std::uint32_t alpha = channels == 4 ? pixel[3] : 255;
            const auto share = [&](int channel) { return (pixel[channel] * alpha + 127) / 255; };
            raster.pixels.push_back(alpha << 24U | share(0) << 16U | share(1) << 8U | share(2));
        }
    }
    return raster;
}

Raster decoded(std::string_view bytes, const Progress& progress) {
    constexpr std::size_t block = 1 << 16;
    Eigen::Vector2i size = Eigen::Vector2i::Zero();
    GError* error = nullptr;
    const std::unique_ptr<GdkPixbufLoader, CloseLoader> loader(
        gdk_pixbuf_loader_new_with_type(formatOf(bytes), &error));
    if (!loader) {
        refuseFor(error);
    }
    g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(noteSize), &size);
    bool good = true;
    for (std::size_t at = 0; at < bytes.size() && good && !isTooLarge(size); at += block) {
        advanceOrRefuse(progress, 0.8 * static_cast<double>(at) / static_cast<double>(bytes.size()));
        const std::string_view part = bytes.substr(at, block);
        good = gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(part.data()), part.size(),
                                       &error) != 0;
    }
    good = good && gdk_pixbuf_loader_close(loader.get(), &error) != 0;
    if (isTooLarge(size)) {
        g_clear_error(&error);
        refuse(0, "the picture has {} by {} pixels; the limit is {:g} million, and {} along one side", size.x(),
               size.y(), mostPicturePixels / 1e6, longestPictureSide);
    }
    const GdkPixbuf* pixbuf = good ? gdk_pixbuf_loader_get_pixbuf(loader.get()) : nullptr;
    if (pixbuf == nullptr) {
        refuseFor(error);
    }
    return rasterOf(pixbuf);
}

} // namespace

std::shared_ptr<const Raster> readRaster(const std::filesystem::path& path, const Progress& progress) {
    Raster raster = decoded(orRefuse(readFile(path, largestPictureFile)), progress);
    return withHalves(std::move(raster));
}

} // namespace yardwright
