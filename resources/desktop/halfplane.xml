<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-halfplane">
    <comment>Halfplane scene</comment>
    <comment xml:lang="zh_CN">Halfplane 场景</comment>
    <sub-class-of type="application/json"/>
    <icon name="halfplane"/>
    <glob pattern="*.halfplane"/>
  </mime-type>
  <mime-type type="application/x-halfplane-lesson">
    <comment>Halfplane lesson</comment>
    <comment xml:lang="zh_CN">Halfplane 课程</comment>
    <sub-class-of type="application/json"/>
    <icon name="halfplane"/>
    <glob pattern="*.halfplane-lesson"/>
  </mime-type>
</mime-info>
