#pragma once

#include "core/drawing/solid/mesh.h"

#include <map>
#include <set>
#include <string>

namespace yardwright {

/// A name that every OBJ reader takes for one word: spaces, control characters and ASCII punctuation other than
/// `-` and `.` become `_`. Letters of any script are kept.
std::string objName(std::string_view name);

/// Collects the text of an OBJ file and of its material library.
class ObjWriter {
public:
    /// The origin is taken from every position. The text starts with the heading, which ends in a line break.
    ObjWriter(Vec3 origin, std::string heading);

    /// A name that is taken gets a number.
    void beginObject(std::string_view name);
    void add(const Solid& solid);

    /// Ends the last object, and gives the whole text.
    const std::string& finish();

    [[nodiscard]] std::string materials() const;

private:
    void endObject();

    Vec3 origin_;
    std::string text_;
    std::set<std::string> names_;
    std::set<Paint> paints_;
    std::map<Paint, std::string> faces_; ///< Of the open object. Readers start a new mesh at each change of material.
    std::size_t positionCount_ = 0;
    std::size_t normalCount_ = 0;
};

} // namespace yardwright
