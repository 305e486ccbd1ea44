# yaml-language-server: $schema=../schemas/organization.json
id: quillon
type: organization
name: Quillon Analytics
