#include "ui/files/point_export.h"

#include "tests/support/test.h"

#include <QBuffer>

namespace halfplane {

class PointExportTest : public QObject {
    Q_OBJECT

private slots:
    void libsvmFeaturesKeepTheirNumbersInRisingOrder() {
        Dataset data{{{{0.5, 7}, 1}}};
        data.schema = {{.feature = 3}, {.feature = 2}};
        QBuffer file;
        QVERIFY(file.open(QIODevice::WriteOnly));
        writePointsLibsvm(file, data);
        QCOMPARE(file.data(), "1 2:7 3:0.5\n");
    }
};

HALFPLANE_TEST(PointExportTest);

} // namespace halfplane

#include "point_export_test.moc"
