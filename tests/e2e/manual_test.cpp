#include "editor/app/manual_window.h"
#include "tests/e2e/user.h"

#include <QtWidgets>

namespace yardwright {
namespace {

class Manual : public EditorTest {
protected:
    ManualView& open() {
        key(Qt::Key_F1);
        return *window.findChild<ManualWindow*>()->view;
    }

    static QList<QTextCharFormat> formatsIn(const ManualView& view) {
        QList<QTextCharFormat> formats;
        for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
            std::ranges::transform(block.textFormats(), std::back_inserter(formats), &QTextLayout::FormatRange::format);
        }
        return formats;
    }
};

TEST_F(Manual, EveryPageIsReachedAndEveryLinkAndPictureIsThere) {
    ManualView& view = open();
    const QDir docs = QFileInfo(view.source().toLocalFile()).dir();
    QList<QUrl> pages{view.source()};
    QSet<QUrl> links;
    QSet<QUrl> headings;
    for (qsizetype next = 0; next < pages.size(); ++next) {
        const QUrl page = pages[next];
        ASSERT_TRUE(QFileInfo::exists(page.toLocalFile())) << page.path().toStdString();
        view.setSource(page);
        for (const QTextCharFormat& format : formatsIn(view)) {
            const QUrl link = page.resolved(format.anchorHref());
            if (format.isImageFormat()) {
                links << page.resolved(format.toImageFormat().name());
            } else if (!format.anchorNames().isEmpty()) {
                headings << page.resolved('#' + format.anchorNames().front());
            } else if (link.isLocalFile() && !format.anchorHref().isEmpty()) {
                links << link;
                if (const QUrl other = link.adjusted(QUrl::RemoveFragment); !pages.contains(other)) {
                    pages << other;
                }
            }
        }
    }
    for (const QUrl& link : links) {
        EXPECT_TRUE(link.hasFragment() ? headings.contains(link) : QFileInfo::exists(link.toLocalFile()))
            << link.toString().toStdString() << " leads nowhere";
    }
    for (QDirIterator each(docs.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QUrl file = QUrl::fromLocalFile(each.next());
        EXPECT_TRUE(pages.contains(file) || links.contains(file)) << "nothing leads to " << file.path().toStdString();
    }
}

TEST_F(Manual, PicturesFitItsWidthAndALinkGoesToItsHeading) {
    ManualView& view = open();
    view.window()->resize(600, 500);
    view.setSource(view.source().resolved(QUrl("hump.md#exports")));
    QApplication::processEvents();
    EXPECT_EQ(view.horizontalScrollBar()->maximum(), 0);
    EXPECT_GT(view.verticalScrollBar()->value(), view.verticalScrollBar()->maximum() * 3 / 4);
    view.setSource(view.source().resolved(QUrl("tutorials/track.md")));
    QApplication::processEvents();
    EXPECT_EQ(view.horizontalScrollBar()->maximum(), 0);
    view.backward();
    view.backward();
    EXPECT_EQ(view.source().fileName(), "README.md");
}

} // namespace
} // namespace yardwright
