#pragma once

#include "core/drawing/solid/mesh.h"
#include "core/geometry/model.h"

#include <functional>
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

    /// A user's model with its own materials, texture coordinates and colours. It must outlive the writer.
    void add(const Model& model, const Place& place);

    /// Ends the last object, and gives the whole text.
    const std::string& finish();

    /// `pathOf` says where a texture is, from the library; empty leaves it out.
    [[nodiscard]] std::string materials(const std::function<std::string(const TextureSource&)>& pathOf) const;

private:
    void endObject();
    std::string nameFor(const Material& material);

    Vec3 origin_;
    std::string text_;
    std::set<std::string> names_;
    std::set<Paint> paints_;
    std::map<Paint, std::string> faces_; ///< Of the open object. Readers start a new mesh at each change of material.
    std::vector<const Material*> materials_; ///< Of models.
    std::size_t uvCount_ = 0;
    std::size_t positionCount_ = 0;
    std::size_t normalCount_ = 0;
};

} // namespace yardwright
