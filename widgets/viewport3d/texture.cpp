#include "widgets/viewport3d/texture.h"

#include "core/geometry/model.h"

#include <QFile>
#include <QImageReader>
#include <QPainter>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QTexture>

namespace yardwright {
namespace {

using namespace Qt3DRender;

class Picture : public QPaintedTextureImage {
public:
    explicit Picture(QImage image) : image_(std::move(image)) {
        constexpr int longestSide = 4096;
        setSize(image_.size().boundedTo({longestSide, longestSide}));
        update();
    }

private:
    void paint(QPainter* painter) override {
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(QRect({}, size()), image_);
    }

    QImage image_;
};

QImage decoded(const TextureSource& source) {
    if (source.file.empty()) {
        return QImage::fromData(QByteArrayView(source.bytes));
    }
    QImageReader reader(QFile::decodeName(source.file.c_str()));
    return reader.read();
}

} // namespace

QAbstractTexture* makeTexture(const Mesh& mesh) {
    QImage image = decoded(*mesh.texture).convertToFormat(QImage::Format_RGB32);
    if (image.isNull()) {
        const Paint& paint = mesh.vertices.front().paint;
        image = QImage(1, 1, QImage::Format_RGB32);
        image.fill(qRgb(paint.red, paint.green, paint.blue));
    }
    auto* texture = new QTexture2D;
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    texture->addTextureImage(new Picture(std::move(image)));
    return texture;
}

} // namespace yardwright
