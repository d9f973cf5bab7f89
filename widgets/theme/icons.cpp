#include "widgets/theme/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace yardwright {
namespace {

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QString name) : name_(std::move(name)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString colour = QApplication::palette()
                                   .color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                          mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText)
                                   .name();
        const QString key = name_ + colour + QString::number(size.width());
        QPixmap picture;
        QFile file(":/icons/" + name_ + ".svg");
        if (!QPixmapCache::find(key, &picture) && file.open(QIODevice::ReadOnly)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString name_;
};

} // namespace

QIcon iconNamed(const QString& name) {
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name));
}

} // namespace yardwright
