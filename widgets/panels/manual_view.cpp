#include "widgets/panels/manual_view.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace yardwright {
namespace {

// Pixels.
constexpr int margin = 16;
constexpr int mount = 8;

/// So that a picture of the editor is not taken for the editor.
QImage framed(const QImage& picture) {
    QImage frame(picture.size() + 2 * QSize(mount, mount), QImage::Format_RGB32);
    frame.fill(Qt::gray);
    QPainter(&frame).drawImage(mount, mount, picture);
    return frame;
}

/// As the sites that show Markdown name a heading in a link.
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

void leaveRoomAbove(const QTextBlock& block) {
    QTextBlockFormat room;
    room.setTopMargin(block.position() > 0 ? margin : 0);
    QTextCursor(block).mergeBlockFormat(room);
}

void markHeading(const QTextBlock& block) {
    leaveRoomAbove(block);
    QTextCursor cursor(block);
    QTextCharFormat named;
    named.setAnchor(true);
    named.setAnchorNames({anchorOf(block.text())});
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(named);
}

} // namespace

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent) {
    setOpenExternalLinks(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or its coming and going would change the pictures' width.
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::layOutPage);
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualView::layOutPage(const QUrl& page) {
    page_ = page;
    document()->setDocumentMargin(margin);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) {
            markHeading(block);
        } else if (block.text().startsWith(QChar::ObjectReplacementCharacter)) {
            leaveRoomAbove(block);
        }
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            format.setCellPadding(margin / 4.0);
            table->setFormat(format);
        }
    }
    fitPictures();
    scrollToAnchor(page.fragment());
}

void ManualView::fitPictures() {
    const int widest = qRound((viewport()->width() - 2 * margin - 2) * devicePixelRatio()) - 2 * mount;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (range.format.isImageFormat()) {
                const QUrl name = document()->baseUrl().resolved(range.format.toImageFormat().name());
                QImage picture = QImage(page_.resolved(name).toLocalFile()).convertToFormat(QImage::Format_RGB32);
                if (picture.width() > widest) {
                    picture = picture.scaledToWidth(widest, Qt::SmoothTransformation);
                }
                picture = framed(picture);
                picture.setDevicePixelRatio(devicePixelRatio());
                document()->addResource(QTextDocument::ImageResource, name, picture);
                document()->markContentsDirty(block.position(), block.length());
            }
        }
    }
}

} // namespace yardwright
