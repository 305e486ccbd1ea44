# yaml-language-server: $schema=../schemas/organization.json
id: marrow
type: organization
name: Marrow & Finch
