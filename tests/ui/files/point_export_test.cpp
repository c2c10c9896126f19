#include "ui/files/point_export.h"

#include "tests/support/test.h"
#include "ui/files/import/import.h"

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

    void csvCarriesTheTableAndLibsvmTheCodedInputs() {
        const Dataset data = importBytes("u,colour,v,w,k\n1.5,red,,7,a\n0,blue,2.5,8,b\n2.5,red,0,,a\n",
                                         {.inputs = "u,colour,v"})
                                 .data;
        QBuffer csv;
        QBuffer libsvm;
        QVERIFY(csv.open(QIODevice::WriteOnly) && libsvm.open(QIODevice::WriteOnly));
        writePointsCsv(csv, data);
        writePointsLibsvm(libsvm, data);
        QCOMPARE(csv.data(),
                 "\uFEFFu,colour,v,w,class\r\n0,blue,2.5,8,b\r\n2.5,red,0,,a\r\n1.5,red,,7,a\r\n");
        QCOMPARE(libsvm.data(), "+1 2:1 4:2.5\n-1 1:2.5 3:1 4:0\n");
    }
};

HALFPLANE_TEST(PointExportTest);

} // namespace halfplane

#include "point_export_test.moc"
