<part>
  <include file="parts/ship.xml" />
  <object name="ship" />
</part>
