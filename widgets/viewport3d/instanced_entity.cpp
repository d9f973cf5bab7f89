#include "widgets/viewport3d/instanced_entity.h"

#include "widgets/viewport3d/texture.h"

#include <Qt3DCore/QGeometry>

namespace yardwright {
namespace {

using Qt3DCore::QAttribute;

QByteArray toByteArray(std::span<const std::byte> bytes) {
    return QByteArrayView(bytes).toByteArray();
}

} // namespace

InstancedEntity::InstancedEntity(Qt3DCore::QNode* root, Qt3DRender::QMaterial* material, const InstanceLayout& layout) {
    auto* geometry = new Qt3DCore::QGeometry(renderer_);
    const auto add = [geometry](Qt3DCore::QBuffer* buffer, const char* name, QAttribute::VertexBaseType type,
                                unsigned size, std::size_t offset, std::size_t stride) {
        auto* attribute = new QAttribute(buffer, name, type, size, 0, static_cast<unsigned>(offset),
                                         static_cast<unsigned>(stride), geometry);
        geometry->addAttribute(attribute);
        return attribute;
    };
    positionAttribute_ =
        add(vertices_, "vertexPosition", QAttribute::Float, 3, offsetof(Vertex, position), sizeof(Vertex));
    add(vertices_, "vertexNormal", QAttribute::Float, 3, offsetof(Vertex, normal), sizeof(Vertex));
    add(vertices_, "vertexPaint", QAttribute::UnsignedByte, 4, offsetof(Vertex, paint), sizeof(Vertex));
    for (const InstanceLayout::Field& field : layout.fields) {
        add(instances_, field.name, QAttribute::Float, field.floats, field.offset, layout.stride)->setDivisor(1);
    }
    if (layout.textured) {
        uvs_ = new Qt3DCore::QBuffer(entity_);
        add(uvs_, "vertexUv", QAttribute::Float, 2, 0, sizeof(Eigen::Vector2f));
        Qt3DRender::QEffect* effect = material->effect();
        material = new Qt3DRender::QMaterial(entity_);
        material->setEffect(effect);
        picture_ = new Qt3DRender::QParameter("picture", QVariant());
        material->addParameter(picture_);
    }
    indexAttribute_ = add(indices_, "", QAttribute::UnsignedInt, 1, 0, 0);
    indexAttribute_->setAttributeType(QAttribute::IndexAttribute);
    instances_->setUsage(Qt3DCore::QBuffer::StreamDraw);
    renderer_->setGeometry(geometry);
    entity_->addComponent(renderer_);
    entity_->addComponent(material);

    // Only a finished entity may join a live scene (QTBUG-120964).
    entity_->setParent(root);
}

void InstancedEntity::setTexture(const Mesh& mesh) {
    uvs_->setData(toByteArray(std::as_bytes(std::span(mesh.uvs))));
    if (!mesh_ || mesh_->texture != mesh.texture) {
        const auto* old = picture_->value().value<Qt3DRender::QAbstractTexture*>();
        picture_->setValue(QVariant::fromValue(makeTexture(mesh)));
        delete old;
    }
}

void InstancedEntity::setMesh(MeshPointer mesh) {
    if (picture_ != nullptr) {
        setTexture(*mesh);
    }
    mesh_ = std::move(mesh);
    vertices_->setData(toByteArray(std::as_bytes(std::span(mesh_->vertices))));
    indices_->setData(toByteArray(std::as_bytes(std::span(mesh_->indices))));
    positionAttribute_->setCount(static_cast<unsigned>(mesh_->vertices.size()));
    indexAttribute_->setCount(static_cast<unsigned>(mesh_->indices.size()));
    renderer_->setVertexCount(static_cast<int>(mesh_->indices.size()));
}

void InstancedEntity::setInstanceBytes(std::span<const std::byte> bytes, std::size_t count) {
    entity_->setEnabled(count > 0);
    if (count > 0) {
        instances_->setData(toByteArray(bytes));
        renderer_->setInstanceCount(static_cast<int>(count));
    }
}

} // namespace yardwright
