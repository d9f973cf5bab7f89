#include "widgets/panels/manual_view.h"

#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace yardwright {
namespace {

constexpr int margin = 16; // Pixels.

/// As the sites that show Markdown name a heading in a link.
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

void markHeading(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat room;
    room.setTopMargin(block.position() > 0 ? margin : 0);
    cursor.mergeBlockFormat(room);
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
    const int widest = qRound((viewport()->width() - 2 * margin - 2) * devicePixelRatio());
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (range.format.isImageFormat()) {
                const QUrl name(range.format.toImageFormat().name());
                QImage picture(page_.resolved(name).toLocalFile());
                if (picture.width() > widest) {
                    picture = picture.scaledToWidth(widest, Qt::SmoothTransformation);
                }
                picture.setDevicePixelRatio(devicePixelRatio());
                document()->addResource(QTextDocument::ImageResource, name, picture);
                document()->markContentsDirty(block.position(), block.length());
            }
        }
    }
}

} // namespace yardwright
