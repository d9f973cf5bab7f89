#pragma once

#include "core/drawing/solid/mesh.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

#include <span>

namespace yardwright {

/// How the structs that describe instances are laid out, for a vertex shader.
struct InstanceLayout {
    struct Field {
        const char* name;
        std::size_t offset;
        unsigned floats;
    };

    std::size_t stride;
    std::vector<Field> fields;
    bool textured = false; ///< Each mesh brings a picture, and places in it.
};

/// One draw call: a mesh, many times over. Both can be exchanged, which is far cheaper than a new entity.
class InstancedEntity {
public:
    /// The root owns the Qt objects.
    InstancedEntity(Qt3DCore::QNode* root, Qt3DRender::QMaterial* material, const InstanceLayout& layout);

    [[nodiscard]] const MeshPointer& mesh() const { return mesh_; }
    void setMesh(MeshPointer mesh);

    /// None hides the entity.
    template <typename Item>
    void setInstances(const std::vector<Item>& items) {
        setInstanceBytes(std::as_bytes(std::span(items)), items.size());
    }

    void hide() { setInstanceBytes({}, 0); }

private:
    void setInstanceBytes(std::span<const std::byte> bytes, std::size_t count);
    void setTexture(const Mesh& mesh);

    MeshPointer mesh_;
    Qt3DCore::QEntity* entity_ = new Qt3DCore::QEntity;
    Qt3DRender::QGeometryRenderer* renderer_ = new Qt3DRender::QGeometryRenderer(entity_);
    Qt3DCore::QBuffer* vertices_ = new Qt3DCore::QBuffer(entity_);
    Qt3DCore::QBuffer* indices_ = new Qt3DCore::QBuffer(entity_);
    Qt3DCore::QBuffer* instances_ = new Qt3DCore::QBuffer(entity_);
    Qt3DCore::QBuffer* uvs_ = nullptr;
    Qt3DRender::QParameter* picture_ = nullptr;
    Qt3DCore::QAttribute* positionAttribute_ = nullptr;
    Qt3DCore::QAttribute* indexAttribute_ = nullptr;
};

} // namespace yardwright
