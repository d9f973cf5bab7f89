#include "core/io/site/world_file.h"

#include "core/base/text.h"
#include "core/geometry/raster.h"
#include "core/io/line_scanner.h"
#include "core/io/refusal.h"
#include "core/io/text_blocks.h"

namespace yardwright {
namespace {

namespace fs = std::filesystem;

std::array<double, 6> numbersIn(const fs::path& path) {
    std::array<double, 6> numbers{};
    std::size_t count = 0;
    // Programs for DOS end a file with Ctrl-Z.
    std::string text = readText({path, {}, 1});
    text = text.substr(0, text.find('\x1A')) + "\n";
    LineScanner scanner;
    for (scanner.start(text); scanner.hasLine(); scanner.nextLine()) {
        while (scanner.more()) {
            const char* start = scanner.place();
            const std::optional<double> number = scanner.number();
            if (!number || !std::isfinite(*number)) {
                scanner.returnTo(start);
                refuse(scanner.line(), "{} is not a number", quotedWord(scanner.word()));
            }
            if (count == numbers.size()) {
                refuse(scanner.line(), "a world file has six numbers, and this one has more");
            }
            numbers.at(count++) = *number;
        }
    }
    if (count < numbers.size()) {
        refuse(0, "a world file has six numbers, and this one has {}", count);
    }
    return numbers;
}

} // namespace

fs::path worldFileOf(const fs::path& picture) {
    const std::string own = lowerCase(picture.extension());
    const std::string brief = own.size() > 2 ? own.substr(0, 2) + own.back() + "w" : ".wld";
    for (std::string extension : {brief, own + "w", std::string(".wld")}) {
        for (const bool upper : {false, true}) {
            std::ranges::transform(extension, extension.begin(), [upper](char letter) {
                return upper && letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
            });
            fs::path path = fs::path(picture).replace_extension(extension);
            if (std::error_code absent; fs::is_regular_file(path, absent)) {
                return path;
            }
        }
    }
    return {};
}

Result<SitePicture> placedByWorldFile(SitePicture picture, const fs::path& worldFile) {
    return guarded(worldFile.string(), [&]() -> Result<SitePicture> {
        const std::array<double, 6> numbers = numbersIn(worldFile);
        const Vec2 across(numbers[0], numbers[1]); // From one pixel to the next in its row.
        const Vec2 down(numbers[2], numbers[3]);
        const Vec2 first(numbers[4], numbers[5]); // The middle of the top left pixel.
        if (!(cross(across, down) < 0.0)) {
            return fail("it mirrors the picture, or gives its pixels no size; the fourth number is usually negative");
        }
        if (across.norm() < 1e-3 && std::abs(first.x()) <= 180.0 && std::abs(first.y()) <= 90.0) {
            return fail("it seems to be in degrees; project the picture to a grid in metres");
        }
        const Vec2 size = picture.raster->size();
        // Rounded numbers shear a little. A pixel at the far corner does not show.
        if (std::abs(across.normalized().dot(down.normalized())) * size.y() > 1.0) {
            return fail("it shears the picture, which can only be scaled and turned");
        }
        picture.setPose({first + across * (size.x() - 1.0) / 2.0 + down * (size.y() - 1.0) / 2.0, headingOf(across)});
        picture.width = across.norm() * size.x();
        picture.height = down.norm() * size.y();
        return validateFields(picture).map([&picture] { return picture; });
    });
}

} // namespace yardwright
